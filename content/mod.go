package content

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Mod identifies a mod.
type Mod struct {
	// Name is its file's name, in lower case and without the extension. Two mods may share one.
	Name string
	// Source is what to give Load to have it again: a built-in name or an absolute path.
	Source string `json:",omitempty"`
	// Digest follows the text of its files, whatever they are called and however they are packed.
	Digest string `json:",omitempty"`
}

// ModAt names the mod at an absolute path, without reading it. The path may be another system's.
func ModAt(path string) Mod {
	name := path[strings.LastIndexAny(path, `/\`)+1:]
	if hasExtension(name, ".toml", ".zip") {
		name = name[:strings.LastIndex(name, ".")]
	}
	printable := func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '_'
	}
	return Mod{Name: strings.Map(printable, strings.ToLower(name)), Source: path}
}

// Identify returns the source's Mod, with its Digest.
func (s *Source) Identify() Mod {
	var texts []byte
	for _, file := range s.data {
		texts = fmt.Append(texts, len(file.text), ":", file.text)
	}
	for _, file := range s.Binds {
		texts = fmt.Append(texts, len(file.Text), ":", file.Text)
	}
	mod := s.Mod
	mod.Digest = shortHash(texts)
	return mod
}

// Embedded reports whether the mod is built into the program.
func (m Mod) Embedded() bool { return m.Source == m.Name && m.Source != "" }

// Named reports whether a name is the mod's, in any letter case and however its accents are encoded.
func (m Mod) Named(name string) bool { return sameName(m.Name, name) }

func sameName(a, b string) bool {
	return norm.NFC.String(strings.ToLower(a)) == norm.NFC.String(strings.ToLower(b))
}

// FormerName is what 0.1.0 called the mod, and so what older settings, binds and saves may call it.
func (m Mod) FormerName() string {
	return strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' {
			return r
		}
		return '_'
	}, m.Name)
}

// Masks lists the values that the pack's mods give the `mod` mask.
func (p *Pack) Masks() (values []string) {
	for _, mod := range p.Mods {
		values = append(values, mod.Name, mod.FormerName())
	}
	return values
}

// Needs returns the mods as a save names them: with no path, since saves are shared.
func (p *Pack) Needs() []Mod {
	mods := slices.Clone(p.Mods)
	for i := range mods {
		if !mods[i].Embedded() {
			mods[i].Source = ""
		}
	}
	return mods
}

// Has reports whether a loaded mod could be one that a save names, though edited or renamed since.
func (p *Pack) Has(needed Mod) bool {
	return slices.ContainsFunc(p.Mods, func(mod Mod) bool {
		return mod.Digest == needed.Digest || mod.Named(needed.Name) || mod.FormerName() == needed.Name
	})
}
