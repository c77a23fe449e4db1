package content

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ttyrant/content/form"
	"ttyrant/internal/parallel"
	"ttyrant/internal/tomltree"
)

// FormatVersion is the version of the mod format. A file may state the one it needs as `format = N`.
const FormatVersion = 1

const (
	maxEntries    = math.MaxUint16
	maxWordLength = 64
	// maxWrittenValues bounds the memory that parsing one mod takes.
	maxWrittenValues = 500_000
)

// table is every entry of one sort, such as all the [weapon.*].
type table struct {
	*form.Field
	// entries and ids are in ID order, from ID 1.
	entries []*entry
	ids     []string
	byID    map[string]*entry
}

// entry is one thing with an id, such as [weapon.pistol].
type entry struct {
	table *table
	id    string
	index int
	// definitions are the first one and then each patch.
	definitions []definition
	// node is the outcome of inheritance and patching; resolving is set while that is worked out.
	node      *tomltree.Node
	resolving bool
	parent    *entry
	// trusted is set if all of it comes from trusted sources.
	trusted bool
	// faulty is set if a mistake has left any of it undecoded.
	faulty bool
}

// definition is one [table.id] in one file.
type definition struct {
	node, extends, without *tomltree.Node
	source                 int
}

func (e *entry) String() string { return fmt.Sprintf("%s %q", e.table.Key, e.id) }

func newTables(format *form.Form) map[string]*table {
	tables := map[string]*table{}
	for _, field := range format.Fields {
		tables[field.Key] = &table{Field: field, byID: map[string]*entry{}}
	}
	return tables
}

type parsedFile struct {
	root     *tomltree.Node
	mistakes []tomltree.Mistake
}

func parse(data dataFile) parsedFile {
	root, mistakes := tomltree.Parse(&tomltree.File{Name: data.name, Text: data.text})
	return parsedFile{root, mistakes}
}

// gather parses a source, and files each definition under its entry.
func (l *loader) gather(source int) {
	s := &l.sources[source]
	for _, problem := range s.problems {
		l.errors.add(problem)
	}
	l.pack.defines = append(l.pack.defines, map[string][]string{})
	if !s.trusted && !l.withinWrittenValues(s) {
		return
	}
	for i, parsed := range parallel.Map(s.data, parse) {
		root := parsed.root
		l.origins[root.At.File] = origin{source, s.data[i].folder}
		if format := root.Delete("format"); format != nil && format.Value != strconv.Itoa(FormatVersion) {
			l.errors.at(format.At, "this file is in format %s, and this version of ttyrant reads format %d", written(format), FormatVersion)
			continue
		}
		for _, mistake := range parsed.mistakes {
			l.errors.at(mistake.At, "%s", mistake.Message)
			l.lostEntries = l.lostEntries || mistake.LostTable
		}
		l.gatherSections(root, source)
	}
	l.pack.Binds = append(l.pack.Binds, s.Binds...)
}

// withinWrittenValues reports whether a source is small enough to parse.
func (l *loader) withinWrittenValues(s *Source) bool {
	values := 0
	for _, data := range s.data {
		values += tomltree.CountValues(data.text)
		if values > maxWrittenValues {
			l.errors.add(Problem{File: data.name, Message: fmt.Sprintf("a mod may spell out at most %d keys and values", maxWrittenValues)})
			return false
		}
	}
	return true
}

// badHeader reports a mistake that keeps some entry from being defined.
func (l *loader) badHeader(place tomltree.Place, format string, args ...any) {
	l.lostEntries = true
	l.errors.at(place, format, args...)
}

func (l *loader) gatherSections(root *tomltree.Node, source int) {
	headless := false
	for _, section := range root.Items {
		switch {
		case section.KeyAt.InHeader() || !headless && l.mayBeTable(section):
			l.gatherSection(section, source)
		case headless || root.Incomplete: // which has been reported
			l.lostEntries = true
		default:
			headless = true
			l.badHeader(section.KeyAt, "%.60q must come after a header such as [weapon.my_gun]", section.Key)
		}
	}
}

// mayBeTable reports whether a key above the first header is meant for a table, as in `weapon.pistol.slot = 3`.
func (l *loader) mayBeTable(section *tomltree.Node) bool {
	return section.Kind == tomltree.Table && l.nearest("table", section.Key, form.Tables().Keys()) != ""
}

func (l *loader) gatherSection(section *tomltree.Node, source int) {
	t := l.tables[strings.ToLower(section.Key)]
	if t == nil {
		keys := form.Tables().Keys()
		near := l.nearest("table", section.Key, keys)
		l.errors.at(section.KeyAt, "unknown table %.60q%s", section.Key, advice(near, keys))
		t = l.tables[near]
		if t == nil || section.Kind != tomltree.Table {
			l.lostEntries = true
			return
		}
	}
	for _, node := range section.Items {
		if section.Kind != tomltree.Table || node.Kind != tomltree.Table {
			l.badHeader(section.KeyAt, "a %s needs a header with an id and single brackets, such as [%[1]s.my_%[1]s]", t.Key)
			return
		}
	}
	for _, node := range section.Items {
		l.define(t, node, source)
	}
}

func (l *loader) define(t *table, node *tomltree.Node, source int) {
	id := strings.ToLower(node.Key)
	if !isWord(id) {
		l.badHeader(node.KeyAt, "the id %.60q must be %s", node.Key, wordRule)
		return
	}
	e := t.byID[id]
	if e == nil {
		e = &entry{table: t, id: id, index: len(t.entries) + 1}
		t.entries, t.ids, t.byID[id] = append(t.entries, e), append(t.ids, id), e
	}
	if n := len(e.definitions); n == 0 || e.definitions[n-1].source != source {
		l.pack.defines[source][t.Key] = append(l.pack.defines[source][t.Key], id)
	}
	e.definitions = append(e.definitions, definition{node: node, source: source})
}

// withinCounts reports whether no table has too many entries, before time is spent on decoding them.
func (l *loader) withinCounts() bool {
	for _, key := range form.Tables().Keys() {
		most := maxEntries
		if key == "level" {
			most = maxWork / levelWork
		}
		if entries := l.tables[key].entries; len(entries) > most {
			l.errors.at(entries[most].definitions[0].node.KeyAt, "there may be at most %d [%s.*] tables", most, key)
			return false
		}
	}
	return true
}

const wordRule = `at most 64 letters, digits, "_" and "-"`

func isWord(word string) bool {
	return word != "" && utf8.RuneCountInString(word) <= maxWordLength && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '_' && r != '-'
	})
}
