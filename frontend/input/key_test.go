package input

import (
	"strings"
	"testing"
)

func TestEveryKeyIsFoundByItsName(t *testing.T) {
	keys := []Key{'w', '[', 'é', 'ц', Space, ';', '#', '"', '`'}
	for k := Escape; k < endOfKeys; k++ {
		keys = append(keys, k)
	}
	for _, k := range keys {
		if got, ok := ParseKey(strings.ToUpper(k.String())); !ok || got != k || k.Label() == "" {
			t.Errorf("%d is named %q, which is key %d", k, k, got)
		}
	}
	for _, name := range []string{"", "f13", "pad_button0", "ww", "\x1b"} {
		if k, ok := ParseKey(name); ok {
			t.Errorf("%q is key %v", name, k)
		}
	}
}

func TestLabels(t *testing.T) {
	for k, want := range map[Key]string{'w': "W", Space: "Space", Up: "↑", F1 + 4: "F5", PadRightTrigger: "Pad RT", '`': "`"} {
		if k.Label() != want {
			t.Errorf("got %q, want %q", k.Label(), want)
		}
	}
}

func TestLayoutsPlaceKeys(t *testing.T) {
	for _, p := range append(layouts[:], scripts) {
		if len(p.chars) != len(p.places) {
			t.Errorf("%s and %s differ in length", string(p.chars), string(p.places))
		}
	}
	place := func(l Layout, typed string) string {
		return strings.Map(func(r rune) rune { return rune(l.Physical(Event{Key: Key(r)})) }, typed)
	}
	if got := place(QWERTY, "цфывwasd!") + place(AZERTY, "zqsd&é1"); got != "wasdwasd1wasd121" {
		t.Error(got)
	}
	for layout, typed := range map[Layout]string{Dvorak: ",aoe'pu", Colemak: "warsqpt", Hebrew: "'שדג/רכ", Greek: "ςασδ;ρφ", QWERTY: "ㅈㅁㄴㅇㅂㄱㄹ"} {
		if got := place(layout, typed); got != "wasdqrf" {
			t.Errorf("%s types %s as %s", layout.Choices()[layout], typed, got)
		}
	}
	if got := AZERTY.Physical(Event{Key: 'z', Physical: 'z'}); got != 'z' {
		t.Errorf("the preset overrules the terminal: %v", got)
	}
}
