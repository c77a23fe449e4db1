package save

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"ttyrant/app/stored"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/userfile"
	"ttyrant/world/rules"
)

// The limits of the bests and of the progress. The values are more than the real records that fit in the bytes.
const mostJSONBytes, mostJSONValues = 4 << 20, 100_000

var bestsFormat = stored.Document[Bests]{Version: 2, MostBytes: mostJSONBytes, MostValues: mostJSONValues}

// rebuiltLevels are those whose maps are no longer the ones on which version 1's records were set.
var rebuiltLevels = []string{
	"slag_gate", "smelter", "dead_freight", "outfall", "cistern", "moonlit_acre", "cathedral", "gullet", "obsidian_keep", "throne", "endless",
}

// Best is the record for one level on one difficulty, under one set of gameplay data. Its parts may come from different runs.
type Best struct {
	// ID and Difficulty are ids, and Level is the name as shown.
	ID, Level, Difficulty string
	// Challenge is the game's digest of that data. It is empty in a record from version 1, until a game claims that.
	Challenge string `json:",omitempty"`
	// Mods names the mods that it was set with, for a player to read.
	Mods string `json:",omitempty"`
	// Earlier marks a record that was set on a map which has since been replaced.
	Earlier bool `json:",omitempty"`
	// Time, Rank and Medals are set once the level has been won.
	Time   c.Ticks
	Rank   string
	Medals []game.Medal `json:",omitempty"`
	// Stage is the farthest place reached in a campaign that repeats, from 1, and Wave the last wave met.
	Stage int   `json:",omitempty"`
	Wave  int32 `json:",omitempty"`
	// Score is kept for a game in lanes, whose record is for its whole campaign.
	Score int32 `json:",omitempty"`
	// Line is the result of a daily run, whose record is for its date and has a Score too.
	Line string `json:",omitempty"`
}

// Bests is the file of personal bests.
type Bests struct {
	Version int
	Levels  []Best
	path    string
}

// LoadBests reads the personal bests in a folder.
func LoadBests(dir string) (*Bests, error) { return readBests(filepath.Join(dir, "bests.json")) }

func readBests(path string) (*Bests, error) {
	bests, err := bestsFormat.Read(path)
	if err != nil {
		return nil, err
	}
	bests.path = path
	for i, best := range bests.Levels {
		if best.Challenge == "" && slices.Contains(rebuiltLevels, best.ID) {
			bests.Levels[i].Earlier = true
		}
	}
	return &bests, nil
}

// All returns the records, in the order they were first set.
func (b *Bests) All() []Best { return b.Levels }

// Submit keeps whatever a level that has just ended did better. A cheated run sets nothing.
func (b *Bests) Submit(g *game.Game) (improved bool, err error) {
	if g.Cheated() {
		return false, nil
	}
	blank := blankBest(g)
	if was, _ := b.find(blank, g); reflect.DeepEqual(improve(was, g), was) {
		return false, nil // so a folder that cannot be written draws no complaint
	}
	unlock, err := userfile.Lock(b.path)
	if err != nil {
		return false, err
	}
	defer unlock()
	// Another game may have written since they were loaded.
	fresh, err := readBests(b.path)
	if err != nil {
		return false, err
	}
	*b = *fresh
	was, place := b.find(blank, g)
	best := improve(was, g)
	if reflect.DeepEqual(best, was) {
		return false, nil
	}
	// A new medal is kept, but beats no record.
	was.Medals = best.Medals
	improved = !reflect.DeepEqual(best, was)
	// Mods that leave the challenge as it is are not worth naming.
	if len(blank.Mods) < len(best.Mods) {
		best.Mods = blank.Mods
	}
	if place >= 0 {
		b.Levels[place] = best
	} else {
		b.Levels = append(b.Levels, best)
	}
	return improved, b.write()
}

// Score returns the best score in a game's campaign, on its difficulty.
func (b *Bests) Score(g *game.Game) int32 {
	best, _ := b.find(blankBest(g), g)
	return best.Score
}

func blankBest(g *game.Game) Best {
	var mods []string
	for _, mod := range g.Pack().Mods {
		mods = append(mods, mod.Name)
	}
	blank := Best{ID: g.Level().ID, Level: g.Level().Name, Difficulty: g.Options().Difficulty, Challenge: g.Challenge(), Mods: strings.Join(mods, ", ")}
	blank.Earlier = g.MapReplaced()
	if campaign := g.Campaign(); campaign != nil && g.Mode().Arcade {
		blank.ID, blank.Level = "campaign:"+campaign.ID, campaign.Name
	}
	if date := g.Options().Daily; date != "" {
		blank.ID, blank.Level = "daily:"+date, "Daily run "+date
	}
	return blank
}

// find returns a game's record and its place, or the blank one and −1.
func (b *Bests) find(blank Best, g *game.Game) (Best, int) {
	under := func(challenge string) int {
		return slices.IndexFunc(b.Levels, func(best Best) bool {
			return best.ID == blank.ID && best.Difficulty == blank.Difficulty && best.Challenge == challenge
		})
	}
	if place := under(blank.Challenge); place >= 0 {
		return b.Levels[place], place
	}
	// Version 1 did not say what a record was set under. It is taken to be the level as its author made it.
	if place := under(""); place >= 0 && !b.Levels[place].Earlier && originalChallenge(g) == blank.Challenge {
		claimed := b.Levels[place]
		claimed.Challenge = blank.Challenge
		return claimed, place
	}
	return blank, -1
}

// originalChallenge returns that of a game's level with no mod after the one that brings it.
func originalChallenge(g *game.Game) string {
	options := game.Options{Level: g.Level().ID, Difficulty: g.Options().Difficulty}
	var sources []string
	for _, mod := range g.Pack().Mods {
		if pack, err := content.Load(sources...); err == nil {
			if original, err := game.New(pack, options); err == nil {
				return original.Challenge()
			}
		}
		sources = append(sources, mod.Source)
	}
	return g.Challenge()
}

// improveDaily keeps the run with the most points, or of equals the quickest. daily is nil until the run has ended.
func improveDaily(best Best, daily *game.Daily) Best {
	// Loading a save gives another life, so such a run beats no other.
	if daily == nil || daily.Void != "" || daily.Resumed && best.Line != "" {
		return best
	}
	total := daily.Total()
	if best.Line == "" || total.Points > best.Score || total.Points == best.Score && total.Time < best.Time {
		best.Score, best.Time, best.Line = total.Points, total.Time, daily.Line()
	}
	return best
}

func improve(best Best, g *game.Game) Best {
	if g.Options().Daily != "" {
		return improveDaily(best, g.Daily())
	}
	if g.Mode().Arcade {
		best.Score = max(best.Score, g.Score(0))
		return best
	}
	best.Wave = max(best.Wave, g.Status(0).Wave)
	if g.Outcome() != game.Won {
		return best
	}
	if campaign := g.Campaign(); campaign != nil && campaign.Repeat {
		best.Stage = max(best.Stage, g.Stage()+1)
	}
	result, grades := g.Result(0), g.Tuning().Rank.Grades
	if best.Time == 0 || result.Tally.Time < best.Time {
		best.Time = result.Tally.Time
	}
	best.Medals = slices.Clone(best.Medals)
	for _, medal := range result.Medals {
		if !slices.Contains(best.Medals, medal) {
			best.Medals = append(best.Medals, medal)
		}
	}
	// Grades run from best to worst, so the first that either has is the better.
	if i := slices.IndexFunc(grades, func(grade rules.Grade) bool { return grade.Name == best.Rank || grade.Name == result.Rank }); i >= 0 {
		best.Rank = grades[i].Name
	}
	return best
}

func (b *Bests) write() error {
	b.Version = bestsFormat.Version
	return bestsFormat.Write(b.path, *b)
}
