// Package form describes the mod format, by reflection over the structs of
// package rules. The loader, `show`, the JSON Schema and the reference all
// work from it, so a new component needs no code in any of them.
//
// An exported field is a key in snake_case, and an embedded struct's fields are
// keys of the outer one. These tags refine it:
//
//	key:"name"       renames the key; "-" hides the field
//	default:"1.5"    is the TOML value that applies when the key is left out of a table
//	default:"{}"     on a struct applies its fields' defaults when it is left out itself
//	min:"1" max:"9"  bound a number, or each in a list; the least is 0 unless told
//	max:"70"         on a text bounds its characters
//	required:"true"  makes leaving it out an error
//	inherit:"no"     keeps it from `extends`
//	short:"true"     lets a bare value stand for a table with just this key
//	cosmetic:"true"  keeps it out of the digest of gameplay data
package form

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/tomltree"
	"ttyrant/systems"
	"ttyrant/systems/plugin"
	"ttyrant/world/assets"
	"ttyrant/world/rules"
)

// Kind is a sort of value, as a modder sees it.
type Kind uint8

// The kinds. Those up to Period are numbers.
const (
	Whole Kind = iota
	Fixed
	Float
	Ticks
	Period
	Bool
	Text
	Color
	Word
	Name
	Choice
	File
	Table
	List
	Map
)

// IsNumber reports whether data gives k as a number.
func (k Kind) IsNumber() bool { return k <= Period }

// Form is what one Go type looks like in data.
type Form struct {
	Kind Kind
	// Type is the Go type, without any pointer.
	Type reflect.Type
	// Fields are a Table's keys.
	Fields []*Field
	// Short is the field, if any, that a bare value gives in place of a Table.
	Short *Field
	// Item is the form of what a List or Map holds.
	Item *Form
	// Most is the greatest length of a List, or 0 for any.
	Most int
	// Choices are the words of a Choice.
	Choices []string
	// Table is the key of the table in which a Name is found.
	Table string
	// Checks are the systems' tests of a Table.
	Checks []rules.Check
	// Max is the greatest number that the type, or its items, can hold.
	Max float64
}

// Field is one key of a table.
type Field struct {
	*Form
	Key string
	// Owner and GoName say where it is declared, and Index leads to it from the table's struct.
	Owner  reflect.Type
	GoName string
	Index  []int
	// Added is set for a key that a system has added. Index then leads to a rules.Extras.
	Added bool
	// Default is the value used when the key is left out, or nil.
	Default *tomltree.Node
	// Min and Max are the range of its numbers.
	Min, Max float64

	Required, Inherited bool
}

// Of returns the form of rules.Rules, with the keys that some systems add. Each field is a List of Tables, written [key.id].
func Of(declared *plugin.Declarations) (*Form, error) {
	b := builder{known: map[reflect.Type]*Form{}, declared: declared}
	tables := b.of(reflect.TypeFor[rules.Rules]())
	for _, f := range b.known {
		for _, field := range f.Fields {
			if f.Field(field.Key) != field {
				return nil, fmt.Errorf("a system adds the key %q, which a %s already has", field.Key, Key(f.Type.Name()))
			}
		}
	}
	return tables, nil
}

// Tables is [Of] for the game without plug-ins from outside.
var Tables = sync.OnceValue(func() *Form {
	tables, err := Of(systems.Standard())
	if err != nil {
		panic(err)
	}
	return tables
})

// In returns the field's value in a table's struct. An added key's is a pointer, which is nil if the key was left out.
func (f *Field) In(table reflect.Value) reflect.Value {
	value := table.FieldByIndex(f.Index)
	if !f.Added {
		return value
	}
	if pointer, given := value.Interface().(rules.Extras)[f.Type.Name()]; given {
		return reflect.ValueOf(pointer)
	}
	return reflect.Zero(reflect.PointerTo(f.Type))
}

// Make returns the place for the field's value in a table's struct.
func (f *Field) Make(table reflect.Value) reflect.Value {
	value := table.FieldByIndex(f.Index)
	if !f.Added {
		return value
	}
	if value.IsNil() {
		value.Set(reflect.ValueOf(rules.Extras{}))
	}
	made := reflect.New(f.Type)
	value.Interface().(rules.Extras)[f.Type.Name()] = made.Interface()
	return made.Elem()
}

// Field returns the field that has a key, or nil.
func (f *Form) Field(key string) *Field {
	for _, field := range f.Fields {
		if field.Key == key {
			return field
		}
	}
	return nil
}

// Keys lists a Table's keys.
func (f *Form) Keys() []string {
	keys := make([]string, len(f.Fields))
	for i, field := range f.Fields {
		keys[i] = field.Key
	}
	return keys
}

// The greatest values that leave the simulation room to add two together.
const (
	maxFixed  = 16000
	maxTicks  = 100000
	maxPeriod = 250
)

// builder makes the form of each type once.
type builder struct {
	known    map[reflect.Type]*Form
	declared *plugin.Declarations
}

func (b builder) of(t reflect.Type) *Form {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if f, ok := b.known[t]; ok {
		return f
	}
	f := &Form{Type: t}
	b.known[t] = f
	switch value := reflect.New(t).Interface().(type) {
	case *fixed.Num:
		f.Kind, f.Max = Fixed, maxFixed
	case *components.Ticks:
		f.Kind, f.Max = Ticks, maxTicks
	case *components.Period:
		f.Kind, f.Max = Period, maxPeriod
	case *components.Color:
		f.Kind = Color
	case *components.Word:
		f.Kind = Word
	case *assets.File:
		f.Kind = File
	case interface{ Choices() []string }:
		f.Kind, f.Choices = Choice, value.Choices()
	default:
		b.fill(f, t)
	}
	return f
}

func (b builder) fill(f *Form, t reflect.Type) {
	if table, ok := rules.TableOf(t); ok {
		f.Kind, f.Table = Name, table.Tag.Get("key")
		return
	}
	switch zero := reflect.Zero(t); {
	case zero.CanInt():
		f.Kind, f.Max = Whole, math.Ldexp(1, min(t.Bits()-1, 53))-1
	case zero.CanUint():
		f.Kind, f.Max = Whole, math.Ldexp(1, min(t.Bits(), 53))-1
	case zero.CanFloat():
		f.Kind, f.Max = Float, maxFixed
	case t.Kind() == reflect.Bool:
		f.Kind = Bool
	case t.Kind() == reflect.String:
		f.Kind = Text
	case t.Kind() == reflect.Array:
		f.Kind, f.Item, f.Most = List, b.of(t.Elem()), t.Len()
	case t.Kind() == reflect.Slice:
		f.Kind, f.Item = List, b.of(t.Elem())
	case t.Kind() == reflect.Map && t.Key().Kind() == reflect.String:
		f.Kind, f.Item = Map, b.of(t.Elem())
	case t.Kind() == reflect.Struct:
		f.Kind = Table
		b.addFields(f)
	default:
		panic(fmt.Sprintf("form: data cannot hold a %v", t))
	}
	if f.Item != nil {
		f.Max = f.Item.Max
	}
}

func (b builder) addFields(f *Form) {
	for _, declared := range reflect.VisibleFields(f.Type) {
		table, holdsExtras := declared.Tag.Lookup("extras")
		switch {
		case holdsExtras:
			b.addKeys(f, declared, rules.Table(table))
		case declared.IsExported() && !declared.Anonymous && declared.Tag.Get("key") != "-":
			b.addField(f, declared)
		}
	}
	for _, check := range b.declared.Checks {
		if check.Entry == f.Type {
			f.Checks = append(f.Checks, check)
		}
	}
}

// addKeys adds the keys that systems have declared for a table.
func (b builder) addKeys(f *Form, extras reflect.StructField, table rules.Table) {
	for _, key := range b.declared.Keys {
		if key.Table == table {
			b.addField(f, reflect.StructField{Name: key.Type.Name(), Type: key.Type, Index: extras.Index})
			field := f.Fields[len(f.Fields)-1]
			field.Key, field.Added = key.Name, true
		}
	}
}

func (b builder) addField(f *Form, declared reflect.StructField) {
	tag := declared.Tag
	field := &Field{
		Form: b.of(declared.Type), Key: tag.Get("key"), Owner: f.Type, GoName: declared.Name, Index: declared.Index,
		Required: tag.Get("required") == "true", Inherited: tag.Get("inherit") != "no",
	}
	if depth := len(declared.Index); depth > 1 {
		field.Owner = f.Type.FieldByIndex(declared.Index[:depth-1]).Type
	}
	if field.Key == "" {
		field.Key = Key(declared.Name)
	}
	field.Min, field.Max = bound(tag.Get("min"), 0), bound(tag.Get("max"), field.Form.Max)
	if text, ok := tag.Lookup("default"); ok {
		root, mistakes := tomltree.Parse(&tomltree.File{Name: field.Owner.String(), Text: field.Key + " = " + text})
		if len(mistakes) > 0 {
			panic(fmt.Sprintf("form: default of %v.%s: %s", field.Owner, declared.Name, mistakes[0].Message))
		}
		field.Default = root.Items[0]
	}
	if tag.Get("short") == "true" {
		f.Short = field
	}
	f.Fields = append(f.Fields, field)
}

func bound(tag string, otherwise float64) float64 {
	if tag == "" {
		return otherwise
	}
	value, err := strconv.ParseFloat(tag, 64)
	if err != nil {
		panic(fmt.Sprintf("form: %v", err))
	}
	return value
}

// Key returns the key that a Go name has in data.
func Key(name string) string {
	var key strings.Builder
	for i, r := range name {
		if unicode.IsUpper(r) && i > 0 && !unicode.IsUpper(rune(name[i-1])) {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(r))
	}
	return key.String()
}

// Wants says in a modder's words what data must give.
func (f *Form) Wants() string {
	switch f.Kind {
	case Whole:
		return "a whole number"
	case Fixed, Float:
		return "a number"
	case Ticks, Period:
		return "a number of seconds"
	case Bool:
		return "true or false"
	case Text:
		return "text in quotes"
	case Color:
		return `a colour such as "#66ccff"`
	case Word:
		return "a word in quotes"
	case Name:
		return "the id of a [" + f.Table + ".*] in quotes"
	case Choice:
		return `one of "` + strings.Join(f.Choices, `", "`) + `"`
	case File:
		return "a file's name in quotes"
	case List:
		return "a list in [ ]"
	default:
		return "a table in { }"
	}
}
