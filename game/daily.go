package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	c "ttyrant/components"
)

// DailyCampaign is the id of the campaign that a daily run plays.
const DailyCampaign = "daily_run"

// DailyOptions returns those of the daily run for the UTC date of some moment.
func DailyOptions(now time.Time) Options {
	year, month, day := now.UTC().Date()
	return Options{
		Campaign: DailyCampaign, Difficulty: "normal",
		Seed: uint64(year*10000 + int(month)*100 + day), Daily: now.UTC().Format(time.DateOnly),
	}
}

// DailyRound is how one round of a daily run went. A lost one has no Rank.
type DailyRound struct {
	Rank          string
	Points, Kills int32
	Time          c.Ticks
}

// Daily is the result of a daily run.
type Daily struct {
	Date   string
	Rounds []DailyRound
	// Length is the number of rounds in a whole run.
	Length int
	// Resumed is set if it was loaded from a save. Void says why it does not count, if it does not.
	Resumed bool
	Void    string
}

// Daily returns the result of a daily run that has ended, in a death or in its last win. Otherwise it returns nil.
func (g *Game) Daily() *Daily {
	over := g.Outcome() == Dead || g.Outcome() == Won && g.Last()
	if g.run.Options.Daily == "" || g.Campaign() == nil || !over {
		return nil
	}
	daily := &Daily{Date: g.run.Options.Daily, Rounds: g.dailyRounds(), Length: g.Campaign().Length(), Resumed: g.run.Resumed}
	switch {
	case g.Cheated():
		daily.Void = "cheated"
	case len(g.pack.Mods) > 0:
		daily.Void = "with mods"
	}
	return daily
}

// dailyRounds returns the rounds of a daily run so far, with the present one. A lost round scores only for its kills.
func (g *Game) dailyRounds() []DailyRound {
	if g.run.Options.Daily == "" {
		return nil
	}
	result := g.Result(0)
	round := DailyRound{Points: result.Marks.Kills.Points, Kills: result.Tally.Kills, Time: result.Tally.Time}
	if g.Outcome() == Won {
		round.Rank, round.Points = result.Rank, result.Points
	}
	return append(slices.Clip(g.run.DailyRounds), round)
}

// restartDaily begins a daily run again from its first round, since it allows one life.
func (g *Game) restartDaily() error {
	run, err := plan(g.pack, g.run.Options)
	if err != nil {
		return err
	}
	run.ID, run.Cheated = g.run.ID, g.run.Cheated
	return g.enter(run, nil)
}

// Total sums up the rounds.
func (d *Daily) Total() (total DailyRound) {
	for _, round := range d.Rounds {
		total.Points += round.Points
		total.Kills += round.Kills
		total.Time += round.Time
	}
	return total
}

// Line is the result in one line of plain text, to paste. It marks a lost round with x, and one not reached with -.
func (d *Daily) Line() string {
	ranks := slices.Repeat([]string{"-"}, max(d.Length, len(d.Rounds)))
	for i, round := range d.Rounds {
		ranks[i] = cmp.Or(round.Rank, "x")
	}
	total := d.Total()
	line := fmt.Sprintf("ttyrant daily %s [%s] %d points, %d kills, %s", d.Date, strings.Join(ranks, " "), total.Points, total.Kills, ClockTime(total.Time))
	switch {
	case d.Void != "":
		line += ", " + d.Void
	case d.Resumed:
		line += ", resumed"
	}
	return line
}

// ClockTime writes a time as minutes and seconds.
func ClockTime(ticks c.Ticks) string {
	seconds := int(ticks / c.TicksPerSecond)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
