package content

import (
	"reflect"
	"slices"

	"ttyrant/components"
	"ttyrant/content/form"
	"ttyrant/internal/tomltree"
)

// vocabulary is the damage types, signals, pools and names of statuses. Any word is allowed, so a typo
// shows only as a word that something listens for (awaited) and nothing produces (said).
type vocabulary struct {
	ids     map[string]components.Word
	said    map[string]bool
	awaited []*tomltree.Node
	// dealt are the damage types that mods deal, and stockTypes those that built-in content does.
	dealt      []*tomltree.Node
	stockTypes []string
}

func (l *loader) decodeWord(v reflect.Value, n *tomltree.Node, field *form.Field) bool {
	text, r := fold(n), l.pack.Rules
	word, known := l.words.ids[text]
	switch {
	case known:
	case !isWord(text):
		l.errors.at(n.At, "%.60s is %s, but must be one word of %s", n.Key, written(n), wordRule)
		return false
	case len(r.Words) > maxEntries:
		l.errors.at(n.At, "there may be at most %d different damage types and signals", maxEntries)
		return false
	default:
		word = components.Word(len(r.Words))
		l.words.ids[text], r.Words = word, append(r.Words, text)
	}
	v.SetUint(uint64(word))

	// Package level checks what a level waits for.
	ofLevel := field.Owner.PkgPath() != v.Type().PkgPath() && field.Key != "resist" || field.Owner == reflect.TypeFor[components.Timer]()
	listens := slices.Contains([]string{"resist", "boost_type", "on_signal", "exit_on", "checkpoints", "status"}, field.Key) ||
		field.Owner == reflect.TypeFor[components.When]()
	if !listens {
		l.words.said[text] = true
	} else if word != 0 && !ofLevel && l.origins[n.At.File].source > 0 {
		l.words.awaited = append(l.words.awaited, n)
	}
	switch {
	case listens || field.Key != "type" || word == 0:
	case !l.sources[l.origins[n.At.File].source].trusted:
		l.words.dealt = append(l.words.dealt, n)
	case !slices.Contains(l.words.stockTypes, text):
		l.words.stockTypes = append(l.words.stockTypes, text)
	}
	return true
}

// checkDamageTypes warns of a new type that nothing listens for, and that looks like a slip for a built-in one.
func (l *loader) checkDamageTypes() {
	awaited := map[string]bool{}
	for _, n := range l.words.awaited {
		awaited[fold(n)] = true
	}
	for _, n := range l.words.dealt {
		text := fold(n)
		if awaited[text] || slices.Contains(l.words.stockTypes, text) {
			continue
		}
		// Without the first letter, "ice" would pass for a slip for "fire".
		if near := l.nearest("damage type", text, l.words.stockTypes); near != "" && near[0] == text[0] {
			l.warnings.at(n.At, "nothing resists or boosts damage of type %s%s", written(n), advice(near, nil))
		}
	}
}

// checkWords warns of a signal that nothing sends, a status that nothing gives, and of a damage type that looks misspelt.
func (l *loader) checkWords() {
	said := slices.DeleteFunc(slices.Clone(l.pack.Rules.Words), func(word string) bool { return !l.words.said[word] })
	for _, n := range l.words.awaited {
		if l.words.said[fold(n)] {
			continue
		}
		near := l.nearest("word", fold(n), said)
		switch {
		case n.Key == "on_signal":
			l.warnings.at(n.At, "nothing sends the signal %s%s", written(n), advice(near, nil))
		case n.Key == "status":
			l.warnings.at(n.At, "no status has name = %s%s", written(n), advice(near, nil))
		case near != "":
			l.warnings.at(n.At, "nothing does damage of type %s%s", written(n), advice(near, nil))
		}
	}
}
