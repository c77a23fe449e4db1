package content

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ttyrant/components"
	"ttyrant/content/form"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/plain"
	"ttyrant/internal/tomltree"
)

// none is the word that clears an optional name or colour.
const none = "none"

// decodeValue fills v from a single value, or says why it cannot.
func (l *loader) decodeValue(v reflect.Value, n *tomltree.Node, f *form.Form, field *form.Field) bool {
	switch f.Kind {
	case form.Bool:
		v.SetBool(n.Value == "true")
		return true
	case form.Text:
		return l.decodeText(v, n, field)
	case form.File:
		return l.decodeFile(v, n)
	case form.Color:
		return l.decodeColor(v, n, f)
	case form.Word:
		return l.decodeWord(v, n, field)
	case form.Choice:
		return l.decodeChoice(v, n, f)
	case form.Name:
		return l.decodeName(v, n, f, field)
	default:
		return l.decodeNumber(v, n, f, field)
	}
}

func (l *loader) decodeText(v reflect.Value, n *tomltree.Node, field *form.Field) bool {
	text := plain.Lines(n.Value)
	if length := utf8.RuneCountInString(text); field.Max > 0 && float64(length) > field.Max {
		l.errors.at(n.At, "%s has %d characters, but may have at most %s", field.Key, length, formatNumber(field.Max))
		return false
	}
	v.SetString(text)
	return true
}

func (l *loader) decodeName(v reflect.Value, n *tomltree.Node, f *form.Form, field *form.Field) bool {
	t, id := l.tables[f.Table], fold(n)
	if optional := !field.Required && field.Form == f; optional && id == none && t.byID[none] == nil {
		return true
	}
	if weapon := l.tables["weapon"].byID[id]; weapon != nil && t.Key == "shot" && t.byID[id] == nil {
		setInt(v, int64(len(t.entries)+weapon.index)) // what that weapon fires
		return true
	}
	e := l.lookUp(t, n)
	if e != nil {
		setInt(v, int64(e.index))
	}
	return e != nil
}

func fold(n *tomltree.Node) string { return strings.ToLower(strings.TrimSpace(n.Value)) }

func setInt(v reflect.Value, value int64) {
	if v.CanInt() {
		v.SetInt(value)
	} else {
		v.SetUint(uint64(value))
	}
}

// parseNumber reads any number that TOML can write. One too large becomes infinite.
func parseNumber(text string) float64 {
	text = strings.ReplaceAll(text, "_", "")
	if len(text) > 2 && strings.ContainsRune("xob", rune(text[1])) {
		whole, _ := strconv.ParseUint(text, 0, 64) // the greatest on overflow, which no key takes
		return float64(whole)
	}
	if strings.HasSuffix(text, "nan") {
		return math.NaN()
	}
	number, _ := strconv.ParseFloat(text, 64) // the parser has checked the syntax
	return number
}

func (l *loader) decodeNumber(v reflect.Value, n *tomltree.Node, f *form.Form, field *form.Field) bool {
	number := parseNumber(n.Value)
	if inRange := number >= field.Min && number <= field.Max; !inRange {
		l.errors.at(n.At, "%.60s is %s, but must be from %s to %s%s",
			n.Key, written(n), formatNumber(field.Min), formatNumber(field.Max), inRadians(number, field))
		return false
	}
	// The conversion keeps a processor from fusing the product with what follows.
	ticks := float64(number * components.TicksPerSecond)
	switch f.Kind {
	case form.Whole:
		if number != math.Trunc(number) {
			l.errors.at(n.At, "%.60s needs %s, not %s", n.Key, f.Wants(), written(n))
			return false
		}
		setInt(v, int64(number))
	case form.Float:
		v.SetFloat(number)
	case form.Ticks:
		const slack = 1e-7 // so that the error in a decimal fraction never adds a tick
		v.SetInt(int64(math.Ceil(ticks - slack)))
	case form.Period:
		v.SetInt(int64(fixed.FromFloat(ticks)))
	default:
		v.SetInt(int64(fixed.FromFloat(number)))
	}
	return true
}

func formatNumber(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

func round(number float64) string { return formatNumber(math.Round(number*100) / 100) }

func (l *loader) decodeColor(v reflect.Value, n *tomltree.Node, f *form.Form) bool {
	text := fold(n)
	if text == none {
		return true
	}
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 && digits != text {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 6 {
		l.errors.at(n.At, "%.60s needs %s, not %s", n.Key, f.Wants(), written(n))
		return false
	}
	v.SetUint(0xff000000 | rgb)
	return true
}

func (l *loader) decodeChoice(v reflect.Value, n *tomltree.Node, f *form.Form) bool {
	choice := slices.Index(f.Choices, fold(n))
	if choice < 0 {
		near := l.nearest(f.Type.String(), n.Value, f.Choices)
		l.errors.at(n.At, "unknown %.60s %s%s", n.Key, written(n), advice(near, f.Choices))
		return false
	}
	setInt(v, int64(choice))
	return true
}
