package record

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"ttyrant/app/stored"
	"ttyrant/game"
	"ttyrant/systems"
)

// Entry is one recording in a [Folder].
type Entry struct {
	Path string
	// Automatic is set while the cap may remove it.
	Automatic bool
	// Time is when it ended, and Level names the level that it begins in.
	Time    time.Time
	Level   string
	Outcome game.Outcome
	Ticks   int
	// Err says why it cannot be played, and OtherRules that another release can.
	Err        error
	OtherRules bool
}

// Name returns the file's name, without its ending.
func (e Entry) Name() string { return strings.TrimSuffix(filepath.Base(e.Path), filepath.Ext(e.Path)) }

// summarize describes a recording. Of the snapshots it decodes only a little of the first.
func summarize(path string) Entry {
	summary := Entry{Path: path}
	if info, err := os.Stat(path); err == nil {
		summary.Time = info.ModTime()
	}
	contents, err := format.ReadFile(path)
	if err != nil && !errors.Is(err, stored.ErrCutShort) {
		summary.Err = err
		return summary
	}
	summary.Err = stored.ErrCutShort // until it proves to hold a game
	for e := range entriesOf(contents) {
		switch {
		case summary.Err != nil:
			summary.readFirst(e)
			if summary.Err != nil {
				return summary
			}
		case e.tag == tagChapter:
			summary.Outcome = game.Playing
		case e.tag == tagOutcome && len(e.body) > 0:
			summary.Outcome = game.Outcome(e.body[0])
		case e.tag == tagIntent:
			repeats, _ := splitIntent(e.body)
			summary.Ticks = min(summary.Ticks+repeats, longest)
		}
	}
	return summary
}

func (e *Entry) readFirst(chapter entry) {
	var first struct {
		Rules   int
		Release string
		State   struct{ Level struct{ Name string } }
	}
	e.Err = nil
	switch {
	case chapter.tag != tagChapter || json.Unmarshal(chapter.body, &first) != nil:
		e.Err = stored.ErrAltered
	case first.Rules != systems.Version:
		e.Err, e.OtherRules = otherRules(&snapshot{Rules: first.Rules, Release: first.Release}), true
	}
	e.Level = first.State.Level.Name
}
