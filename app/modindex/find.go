package modindex

import (
	"fmt"
	"os"
	"slices"

	"ttyrant/content"
)

// mostMods bounds the search that a damaged save can ask for.
const mostMods = 1000

// Load returns the content with exactly the needed mods: one of the packs at hand, or else what load gives.
func (x Index) Load(needed []content.Mod, load func(...string) (*content.Pack, error), atHand ...*content.Pack) (*content.Pack, error) {
	return x.LoadWith(nil, needed, load, atHand...)
}

// LoadWith is Load with some mods at hand that the user has given. Each takes the
// place of a needed mod of its name, or else is added.
func (x Index) LoadWith(given []string, needed []content.Mod, load func(...string) (*content.Pack, error), atHand ...*content.Pack) (*content.Pack, error) {
	var loaded []content.Mod
	for _, pack := range atHand {
		loaded = append(loaded, pack.Mods...)
	}
	sources, err := x.find(needed, loaded, given)
	if err != nil {
		return nil, err
	}
	sources = merge(sources, given)
	for _, pack := range slices.Backward(atHand) {
		if slices.EqualFunc(pack.Mods, sources, func(mod content.Mod, source string) bool { return mod.Source == source }) {
			return pack, nil
		}
	}
	return load(sources...)
}

// merge adds the given sources to those found. Later mods win, so the given ones keep their own order.
func merge(found, given []string) (sources []string) {
	left := given
	for _, source := range found {
		if !slices.Contains(given, source) {
			sources = append(sources, source)
			continue
		}
		upTo := slices.Index(left, source) + 1
		sources = append(sources, left[:upTo]...)
		left = left[upTo:]
	}
	return append(sources, left...)
}

// clue is a reason to think that a mod on this machine is the one needed.
type clue uint8

const (
	// isGiven is for a mod that the user has asked to play with.
	isGiven clue = 1 << iota
	// isLoaded is for a mod of a pack at hand.
	isLoaded
	sameName
	// samePlace is for a mod that lies where the needed one was.
	samePlace
	sameText
)

// ranking lists what identifies a mod, from the surest down. One edited in place
// comes before a renamed copy, which is more likely a backup than the mod itself.
var ranking = []clue{
	isGiven | sameName | sameText,
	isGiven | samePlace,
	isGiven | sameName,
	isGiven | sameText,
	isLoaded | sameName | sameText,
	isLoaded | samePlace,
	sameName | sameText,
	samePlace,
	sameText,
	isLoaded | sameName,
	sameName,
}

// search holds the mods on this machine that have not yet been matched.
type search struct {
	candidates, loaded, known []content.Mod
	given                     []string
}

// find returns the source of each needed mod. It looks among the loaded mods,
// the places in the index and the mods folder.
func (x Index) find(needed, loaded []content.Mod, given []string) ([]string, error) {
	if len(needed) > mostMods {
		return nil, fmt.Errorf("it names more than %d mods", mostMods)
	}
	s := search{loaded: loaded, given: given}
	s.known, _ = x.read() // without the index, the other places remain
	sources, found := make([]string, len(needed)), make([]bool, len(needed))
	needed = slices.Clone(needed)
	for i, mod := range needed {
		switch {
		case mod.Embedded():
			sources[i], found[i] = mod.Source, true
		case mod.Source != "":
			// 0.1.0 stored the path, no digest, and a name that may be all underscores.
			needed[i] = content.ModAt(mod.Source)
		}
	}
	s.gather(needed)
	for _, clues := range ranking {
		for i, mod := range needed {
			if found[i] {
				continue
			}
			matches := s.matching(mod, clues)
			if len(matches) > 1 && clues == sameName {
				return nil, fmt.Errorf("the mod %.60q could be any of %q; give one with --mod", mod.Name, matches)
			}
			if len(matches) > 0 {
				sources[i], found[i] = matches[0], true
				s.candidates = slices.DeleteFunc(s.candidates, at(matches[0]))
			}
		}
	}
	if i := slices.Index(found, false); i >= 0 {
		return nil, fmt.Errorf("the mod %.60q is not here; put it in %s, or give it with --mod", needed[i].Name, content.ModsDir())
	}
	return sources, nil
}

func at(source string) func(content.Mod) bool {
	return func(mod content.Mod) bool { return mod.Source == source }
}

func (s *search) gather(needed []content.Mod) {
	s.candidates = slices.DeleteFunc(slices.Clone(s.loaded), content.Mod.Embedded)
	var elsewhere []content.Mod
	for _, mod := range needed {
		for _, place := range s.places(mod) {
			if _, err := os.Stat(place); err == nil {
				elsewhere = append(elsewhere, content.ModAt(place))
			}
		}
	}
	for _, mod := range append(elsewhere, content.Installed()...) {
		if !slices.ContainsFunc(s.candidates, at(mod.Source)) {
			s.candidates = append(s.candidates, mod)
		}
	}
}

// places lists where a needed mod has been, the latest first.
func (s *search) places(needed content.Mod) (paths []string) {
	if needed.Source != "" && !needed.Embedded() {
		paths = append(paths, needed.Source)
	}
	for _, mod := range s.known {
		if mod.Digest == needed.Digest && mod.Name == needed.Name {
			paths = append(paths, mod.Source)
		}
	}
	return paths
}

// matching returns the sources of the candidates that have all the clues.
func (s *search) matching(needed content.Mod, clues clue) (sources []string) {
	places := s.places(needed)
	for i := range s.candidates {
		mod := &s.candidates[i]
		switch {
		case clues&isGiven != 0 && !slices.Contains(s.given, mod.Source):
		case clues&isLoaded != 0 && !slices.ContainsFunc(s.loaded, at(mod.Source)):
		case clues&sameName != 0 && !mod.Named(needed.Name):
		case clues&samePlace != 0 && !slices.Contains(places, mod.Source):
		case clues&sameText != 0 && (needed.Digest == "" || digest(mod) != needed.Digest):
		default:
			sources = append(sources, mod.Source)
		}
	}
	return sources
}

// digest reads a mod only when it has to, and only once.
func digest(mod *content.Mod) string {
	if mod.Digest == "" {
		source := content.Open(mod.Source)
		mod.Digest = source.Identify().Digest
	}
	return mod.Digest
}
