package game

import (
	"fmt"
	"reflect"
	"strings"

	c "ttyrant/components"
	"ttyrant/world/rules"
)

// translation maps the IDs in a State to those of the loaded content, by name.
type translation struct {
	content *rules.Rules
	saved   map[string][]string
	// present holds the loaded IDs by name. It has nil for a type that is no ID.
	present    map[reflect.Type]map[string]int64
	strayWords []string
	missing    []string
}

func newTranslation(content *rules.Rules, saved map[string][]string) *translation {
	return &translation{content: content, saved: saved, present: map[reflect.Type]map[string]int64{}}
}

func (t *translation) translate(of reflect.Type, value int64) int64 {
	if value == 0 || of.Kind() != reflect.Uint16 {
		return value
	}
	present, known := t.present[of]
	if !known && rules.IsID(of) {
		present = t.content.IDs(of)
	}
	t.present[of] = present
	if present == nil {
		return value
	}
	name := fmt.Sprint("number ", value)
	if saved := t.saved[of.Name()]; value > 0 && value < int64(len(saved)) {
		name = saved[value]
	}
	if _, ok := present[name]; !ok {
		if of == reflect.TypeFor[c.Word]() {
			// A signal means nothing outside the level that uses it, so any free number will do.
			present[name] = int64(len(t.content.Words) + len(t.strayWords))
			t.strayWords = append(t.strayWords, name)
		} else {
			present[name] = 0
			t.missing = append(t.missing, strings.ToLower(strings.TrimSuffix(of.Name(), "ID"))+":"+name)
		}
	}
	return present[name]
}

// translated returns a deep copy of a value, with every ID in it translated.
func translated[T any](t *translation, value T) T {
	t.rewrite(reflect.ValueOf(&value).Elem())
	return value
}

func (t *translation) rewrite(v reflect.Value) {
	switch v.Kind() {
	case reflect.Uint16:
		v.SetUint(uint64(t.translate(v.Type(), int64(v.Uint()))))
	case reflect.Struct:
		for i := range v.NumField() {
			t.rewrite(v.Field(i))
		}
	case reflect.Pointer:
		if !v.IsNil() {
			copied := reflect.New(v.Type().Elem())
			copied.Elem().Set(v.Elem())
			t.rewrite(copied.Elem())
			v.Set(copied)
		}
	case reflect.Slice:
		// A map's cells are plain numbers, and can be shared.
		if v.Len() > 0 && v.Type() != reflect.TypeFor[[]uint16]() {
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
			for i := range v.Len() {
				t.rewrite(v.Index(i))
			}
		}
	}
}

// untranslated is for a snapshot that was taken under the present content.
func untranslated(_ reflect.Type, value int64) int64 { return value }
