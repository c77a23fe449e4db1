package main

import (
	"encoding/json"

	"ttyrant/content/form"
	"ttyrant/internal/tomltree"
)

// rule is a JSON Schema (draft 7, which editors support best).
type rule struct {
	Schema      string           `json:"$schema,omitempty"`
	Title       string           `json:"title,omitempty"`
	Description string           `json:"description,omitempty"`
	Ref         string           `json:"$ref,omitempty"`
	AllOf       []*rule          `json:"allOf,omitempty"`
	AnyOf       []*rule          `json:"anyOf,omitempty"`
	Type        string           `json:"type,omitempty"`
	Pattern     string           `json:"pattern,omitempty"`
	Enum        []string         `json:"enum,omitempty"`
	Minimum     *float64         `json:"minimum,omitempty"`
	Maximum     *float64         `json:"maximum,omitempty"`
	Default     json.RawMessage  `json:"default,omitempty"`
	Items       *rule            `json:"items,omitempty"`
	MaxItems    int              `json:"maxItems,omitempty"`
	Properties  map[string]*rule `json:"properties,omitempty"`
	Others      *others          `json:"additionalProperties,omitempty"`
	Definitions map[string]*rule `json:"definitions,omitempty"`
}

// others is the rule for keys that are not listed. Without a rule they are refused.
type others struct{ rule *rule }

func (o others) MarshalJSON() ([]byte, error) {
	if o.rule == nil {
		return []byte("false"), nil
	}
	return json.Marshal(o.rule)
}

type schemaWriter struct {
	docs        comments
	definitions map[string]*rule
}

// schema requires no key, because a patch or a table that extends another may leave any out.
func schema(docs comments) ([]byte, error) {
	w := schemaWriter{docs, map[string]*rule{}}
	root := &rule{
		Schema: "http://json-schema.org/draft-07/schema#", Title: "ttyrant mod", Type: "object",
		Properties: map[string]*rule{"format": {Description: formatDoc, Type: "integer"}},
		Others:     &others{}, Definitions: w.definitions,
	}
	for _, table := range form.Tables().Fields {
		entry := w.table(table.Item)
		entry.Description = docs.ofType(table.Item, table.Key)
		entry.Properties["extends"] = &rule{Description: extendsDoc, Type: "string"}
		entry.Properties["without"] = &rule{Description: withoutDoc, Type: "array", Items: &rule{Type: "string"}}
		root.Properties[table.Key] = &rule{Description: entry.Description, Type: "object", Others: &others{entry}}
	}
	data, err := json.MarshalIndent(root, "", "\t")
	return append(data, '\n'), err
}

func (w schemaWriter) table(f *form.Form) *rule {
	table := &rule{Type: "object", Properties: map[string]*rule{}, Others: &others{}}
	for _, field := range f.Fields {
		key := w.value(field.Form, field)
		if key.Ref != "" { // beside which draft 7 ignores a description
			key = &rule{AllOf: []*rule{key}}
		}
		key.Description = w.docs.ofField(f, field)
		if d := field.Default; d != nil && d.Kind != tomltree.Table && d.Kind != tomltree.List {
			key.Default = json.RawMessage(defaultOf(field))
		}
		table.Properties[field.Key] = key
	}
	return table
}

func (w schemaWriter) value(f *form.Form, field *form.Field) *rule {
	switch f.Kind {
	case form.Whole:
		return &rule{Type: "integer", Minimum: &field.Min, Maximum: &field.Max}
	case form.Fixed, form.Float, form.Ticks, form.Period:
		return &rule{Type: "number", Minimum: &field.Min, Maximum: &field.Max}
	case form.Bool:
		return &rule{Type: "boolean"}
	case form.Color:
		return &rule{Type: "string", Pattern: "^(#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}|none)$"}
	case form.Choice:
		return &rule{Type: "string", Enum: f.Choices}
	case form.List:
		return &rule{Type: "array", Items: w.value(f.Item, field), MaxItems: f.Most}
	case form.Map:
		return &rule{Type: "object", Others: &others{w.value(f.Item, field)}}
	case form.Table:
		name := f.Type.String()
		if w.definitions[name] == nil {
			w.definitions[name] = w.table(f)
		}
		ref := &rule{Ref: "#/definitions/" + name}
		if f.Short != nil {
			return &rule{AnyOf: []*rule{ref, w.value(f.Short.Form, f.Short)}}
		}
		return ref
	default:
		return &rule{Type: "string"}
	}
}
