package record

import (
	"errors"
	"fmt"

	"ttyrant/app/save"
	"ttyrant/game"
	"ttyrant/internal/version"
)

// ReadState returns the state in a save, or the last snapshot in a recording,
// whatever rules that was made under.
func ReadState(path string) (*game.State, error) {
	if !format.Matches(path) {
		return save.Read(path)
	}
	t, err := readTape(path)
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", path, err)
	}
	return t.last.State, nil
}

// otherRules explains a recording whose simulation is not this release's.
func otherRules(s *snapshot) error {
	const advice = "; here, `load` takes its last snapshot as a save"
	release := s.Release
	if s.Rules == 1 {
		release = "0.1.0" // which did not store its number
	}
	if release == "" {
		return errors.New("it was made under other rules, by another version of ttyrant" + advice)
	}
	return fmt.Errorf("it was made under other rules: ttyrant %.20s plays it"+advice, release)
}

// otherData explains a recording whose content has changed. If it is from another release, that one has the base data as it was.
func otherData(s *snapshot, changed error) error {
	if s.Release == "" || s.Release == version.Number {
		return fmt.Errorf("it was made under other rules: %w", changed)
	}
	return fmt.Errorf("it was made under other rules, by ttyrant %.20s: %w", s.Release, changed)
}
