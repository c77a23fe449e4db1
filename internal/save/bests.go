package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	c "ttyrant/components"
	"ttyrant/internal/game"
	"ttyrant/internal/rules"
	"ttyrant/internal/userfile"
)

const bestsVersion = 1

const mostBestsBytes = 4 << 20

// Best is the record for one level on one difficulty. Its parts may come from different runs.
type Best struct {
	// ID and Difficulty are ids, and Level is the name as shown.
	ID, Level, Difficulty string
	// Time and Rank are set once the level has been won.
	Time c.Ticks
	Rank string
	// Stage is the farthest place reached in a campaign that repeats, from 1, and Wave the last wave met.
	Stage int   `json:",omitempty"`
	Wave  int32 `json:",omitempty"`
	// Score is kept for a game in lanes, whose record is for its whole campaign.
	Score int32 `json:",omitempty"`
}

// Bests is the file of personal bests.
type Bests struct {
	Version int
	Levels  []Best
	path    string
}

// LoadBests reads the personal bests in a folder.
func LoadBests(dir string) (*Bests, error) {
	bests := &Bests{path: filepath.Join(dir, "bests.json")}
	text, err := userfile.Read(bests.path, mostBestsBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return bests, nil
	}
	if err == nil {
		err = json.Unmarshal([]byte(userfile.Text(text)), bests)
	}
	if err == nil && bests.Version > bestsVersion {
		err = errors.New("it is from a newer ttyrant")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", bests.path, userfile.Cause(err))
	}
	return bests, nil
}

// All returns the records, in the order they were first set.
func (b *Bests) All() []Best { return b.Levels }

// Submit keeps whatever a level that has just ended did better. A cheated run sets nothing.
func (b *Bests) Submit(g *game.Game) (improved bool, err error) {
	if g.Cheated() {
		return false, nil
	}
	if was, _ := b.find(g); improve(was, g) == was {
		return false, nil // so a folder that cannot be written draws no complaint
	}
	unlock, err := userfile.Lock(b.path)
	if err != nil {
		return false, err
	}
	defer unlock()
	// Another game may have set a best since these were loaded.
	latest, err := LoadBests(filepath.Dir(b.path))
	if err != nil {
		return false, err
	}
	*b = *latest
	was, place := b.find(g)
	best := improve(was, g)
	switch {
	case best == was:
		return false, nil
	case place >= 0:
		b.Levels[place] = best
	default:
		b.Levels = append(b.Levels, best)
	}
	return true, b.write()
}

// Score returns the best score in a game's campaign, on its difficulty.
func (b *Bests) Score(g *game.Game) int32 {
	best, _ := b.find(g)
	return best.Score
}

// find returns a game's record and its place, or a blank one and −1.
func (b *Bests) find(g *game.Game) (Best, int) {
	blank := Best{ID: g.Level().ID, Level: g.Level().Name, Difficulty: g.Options().Difficulty}
	if campaign := g.Campaign(); campaign != nil && g.InLanes() {
		blank.ID, blank.Level = "campaign:"+campaign.ID, campaign.Name
	}
	if place := slices.IndexFunc(b.Levels, func(best Best) bool { return best.ID == blank.ID && best.Difficulty == blank.Difficulty }); place >= 0 {
		return b.Levels[place], place
	}
	return blank, -1
}

func improve(best Best, g *game.Game) Best {
	if g.InLanes() {
		best.Score = max(best.Score, g.Score())
		return best
	}
	best.Wave = max(best.Wave, g.Status().Wave)
	if g.Outcome() != game.Won {
		return best
	}
	if campaign := g.Campaign(); campaign != nil && campaign.Repeat {
		best.Stage = max(best.Stage, g.Stage()+1)
	}
	result, grades := g.Result(), g.Tuning().Rank.Grades
	if best.Time == 0 || result.Tally.Time < best.Time {
		best.Time = result.Tally.Time
	}
	// Grades run from best to worst, so the first that either has is the better.
	if i := slices.IndexFunc(grades, func(grade rules.Grade) bool { return grade.Name == best.Rank || grade.Name == result.Rank }); i >= 0 {
		best.Rank = grades[i].Name
	}
	return best
}

func (b *Bests) write() error {
	b.Version = bestsVersion
	text, err := json.MarshalIndent(b, "", "  ")
	if err == nil && len(text) >= mostBestsBytes {
		err = userfile.TooLargeError(mostBestsBytes)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", b.path, err)
	}
	return userfile.Write(b.path, append(text, '\n'))
}
