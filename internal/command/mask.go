package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// CheckMask reports what is wrong with the name or the value of a mask, which is a condition for binds.
func CheckMask(name, value string) error {
	letter := func(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' }
	other := func(r rune) bool { return !letter(r) && r != '-' && r != '_' && (r < '0' || r > '9') }
	switch {
	case strings.EqualFold(name, "hw"):
		return errors.New("hw is no mask name: hw:KEY is a physical key")
	case name == "" || !letter(rune(name[0])) || strings.ContainsFunc(name, other):
		return fmt.Errorf("%.60q is no mask name: use a letter, and then letters, digits, - and _", name)
	case strings.ContainsFunc(value, unfitForValue):
		return fmt.Errorf("%.60q is no mask value: use letters, digits, - and _", value)
	}
	return nil
}

// unfitForValue allows any script, as a mod's name may be in any.
func unfitForValue(r rune) bool {
	if r > unicode.MaxASCII {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r)
	}
	return r != '-' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// MaskValue makes a mask's value from any name, with _ for what a value cannot hold.
func MaskValue(name string) string {
	return strings.Map(func(r rune) rune {
		if unfitForValue(r) {
			return '_'
		}
		return r
	}, norm.NFC.String(strings.ToLower(name)))
}

// CheckOwnMask is [CheckMask] for a mask that a mod or a level sets, which may not be one of the game's.
func CheckOwnMask(name, value string) error {
	if slices.Contains([]string{"mode", "mod", "weapon", "state"}, strings.ToLower(name)) {
		return fmt.Errorf("the game sets the mask %s itself", name)
	}
	return CheckMask(name, value)
}
