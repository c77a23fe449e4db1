package main

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"ttyrant/content/form"
	"ttyrant/internal/tomltree"
)

// The keys that belong to no struct.
const (
	formatDoc  = "`format` is the version of the mod format that the file needs, which is 1. It is optional, and goes before the first table."
	extendsDoc = "`extends` is the id of another table of the same sort. " +
		"Its keys are inherited one by one, but for `name`, `about`, `slot` and `found`."
	withoutDoc = "`without` lists inherited or patched keys to drop, such as \"hitscan\" or \"look.tint\"."
)

const preamble = "<!-- Generated from the Go structs by `go generate ./content`. Edit their comments, not this page. -->" + `

# Mod reference

Every table and key that a mod can hold. [Modding](modding.md) is the place to start.

Distances are in tiles, times in seconds, angles in radians and speeds per second. A key with no default is
zero, false or empty when left out. An optional id or colour can be set to "none".
`

type referenceWriter struct {
	bytes.Buffer
	docs comments
	// parts are the tables that are found inside others, in order of first mention.
	parts []*form.Form
	// titles are their headings.
	titles map[*form.Form]string
}

func reference(docs comments) []byte {
	w := &referenceWriter{docs: docs, titles: map[*form.Form]string{}}
	tables := form.Tables()
	w.WriteString(preamble + "\n")
	for _, table := range tables.Fields {
		w.nameParts(table.Item)
	}
	var links []string
	for _, table := range tables.Fields {
		links = append(links, fmt.Sprintf("[%s](#%[1]sid)", table.Key))
	}
	fmt.Fprintf(w, "Tables: %s.\n\nEach takes two keys beside its own:\n\n- %s\n- %s\n\n%s\n\n## Tables\n",
		strings.Join(links, ", "), extendsDoc, withoutDoc, formatDoc)
	for _, table := range tables.Fields {
		w.section("["+table.Key+".ID]", table.Key, table.Item)
	}
	w.WriteString("\n## Components and other parts\n")
	slices.SortFunc(w.parts, func(a, b *form.Form) int { return strings.Compare(w.titles[a], w.titles[b]) })
	for _, part := range w.parts {
		w.section(w.titles[part], w.titles[part], part)
	}
	return w.Bytes()
}

func (w *referenceWriter) nameParts(table *form.Form) {
	for _, field := range table.Fields {
		part := field.Form
		for part.Item != nil {
			part = part.Item
		}
		if part.Kind != form.Table || w.titles[part] != "" {
			continue
		}
		w.titles[part], w.parts = field.Key, append(w.parts, part)
		if part != field.Form || !field.Added && !strings.EqualFold(field.GoName, part.Type.Name()) {
			w.titles[part] = form.Key(part.Type.Name())
		}
		w.nameParts(part)
	}
}

func (w *referenceWriter) section(title, key string, table *form.Form) {
	fmt.Fprintf(w, "\n### %s\n\n%s\n", title, w.docs.ofType(table, key))
	if len(table.Fields) == 0 {
		fmt.Fprintf(w, "\nIt has no keys: write `%s = {}`.\n", key)
		return
	}
	w.WriteString("\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n")
	// A weapon and a second fire have all of a shot's keys, which are listed once.
	shot := form.Tables().Field("shot").Item
	shared := func(owner reflect.Type) bool { return table != shot && owner == shot.Fields[0].Owner }
	for _, field := range table.Fields {
		if !shared(field.Owner) {
			meaning := strings.ReplaceAll(w.docs.ofField(table, field), "|", `\|`)
			fmt.Fprintf(w, "| `%s` | %s | %s | %s |\n", field.Key, w.value(field.Form, field), defaultOf(field), meaning)
		}
	}
	if slices.ContainsFunc(table.Fields, func(field *form.Field) bool { return shared(field.Owner) }) {
		w.WriteString("\nIt also takes every key of a [shot](#shotid).\n")
	}
}

func (w *referenceWriter) value(f *form.Form, field *form.Field) string {
	switch f.Kind {
	case form.Whole:
		return "whole number" + bounds(field)
	case form.Fixed, form.Float:
		return "number" + bounds(field)
	case form.Ticks, form.Period:
		return "seconds" + bounds(field)
	case form.Name:
		return fmt.Sprintf("[%s](#%[1]sid) id", f.Table)
	case form.Choice:
		return `"` + strings.Join(f.Choices, `", "`) + `"`
	case form.Table:
		return fmt.Sprintf("[%s](#%[1]s) table", w.titles[f])
	case form.Map:
		return "table, each key a " + w.value(f.Item, field)
	case form.List:
		if f.Most > 0 {
			return fmt.Sprintf("list of up to %d: %s", f.Most, w.value(f.Item, field))
		}
		return "list: " + w.value(f.Item, field)
	case form.Text:
		if field.Max > 0 {
			return "text, up to " + number(field.Max) + " characters"
		}
		return "text"
	default:
		return strings.TrimSuffix(strings.TrimPrefix(f.Wants(), "a "), " in quotes")
	}
}

func bounds(field *form.Field) string {
	switch {
	case field.Max != field.Form.Max:
		return ", " + number(field.Min) + " to " + number(field.Max)
	case field.Min != 0:
		return ", from " + number(field.Min)
	}
	return ""
}

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func defaultOf(field *form.Field) string {
	switch d := field.Default; {
	case field.Required:
		return "required"
	case d == nil && field.Kind == form.Choice:
		return strconv.Quote(field.Choices[0])
	case d == nil:
		return ""
	case d.Kind == tomltree.String:
		return strconv.Quote(d.Value)
	default:
		return strings.TrimPrefix(d.At.File.Text, field.Key+" = ")
	}
}
