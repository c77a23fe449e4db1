package session

import (
	"fmt"
	"slices"
	"time"

	"ttyrant/app/host"
	"ttyrant/app/save"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/internal/plain"
	"ttyrant/world/rules"
)

// newDaily starts the daily run of some moment's date, whatever mods and flags there are.
func newDaily(h *host.Host, now time.Time) (*game.Game, error) {
	pack, err := h.BasePack()
	if err != nil {
		return nil, err
	}
	return game.New(pack, game.DailyOptions(now))
}

func (t *title) dailyItem(campaign *rules.Campaign) ui.Item {
	return ui.Item{Label: campaign.Name, Value: t.window.now.UTC().Format("2 Jan"), Help: campaign.About, Choose: t.openDaily}
}

// openDaily shows the rules, and the best results of the last few days that were played.
func (t *title) openDaily() {
	const mostShown = 5
	now := t.window.now
	play := func() {
		g, err := newDaily(t.host, now)
		if err == nil {
			err = t.begin(g)
		}
		t.notices.fail(err)
	}
	p := page{
		Title: "Daily run, " + game.DailyOptions(now).Daily, Width: 78,
		Text:     "Three short rounds, the same for everybody today.\nOne life, on normal, with no mods.",
		Footnote: "There is a new one at midnight, UTC.",
		Items:    []ui.Item{{Label: "Play", Choose: play}, t.menus.backItem()},
	}
	bests, err := t.host.Bests()
	t.notices.fail(err)
	bests = slices.DeleteFunc(bests, func(best save.Best) bool { return best.Line == "" })
	if len(bests) > 0 {
		p.Text += "\n\nYour best of each day:"
	}
	for _, best := range slices.Backward(bests[max(len(bests)-mostShown, 0):]) {
		p.Text += "\n" + best.Line
	}
	t.menus.show(p)
}

// dailyResult ends a daily run, with its line to paste.
func (p *playPages) dailyResult(s standing) page {
	daily := s.daily
	shown := page{Title: "Daily run", Banner: "You died", Mood: ui.Grim, Width: 78, Quote: daily.Line()}
	if s.Outcome == game.Won {
		shown.Banner, shown.Mood = "All clear", ui.Proud
	}
	for i, round := range daily.Rounds {
		value := "rank " + round.Rank
		if round.Rank == "" {
			value = "died"
		}
		value += " in " + game.ClockTime(round.Time)
		shown.Meters = append(shown.Meters, ui.Meter{Label: fmt.Sprint("Round ", i+1), Value: value, Part: round.Points, Whole: game.MostPoints})
	}
	total := ui.Meter{Label: "Score", Part: daily.Total().Points, Whole: int32(daily.Length) * game.MostPoints, Total: true}
	shown.Meters = append(shown.Meters, total)
	shown.Footnote = "To copy the line, hold Shift and drag. It is also printed when you quit."
	shown.Items = []ui.Item{p.commandItem("Try again", "restart"), p.leave.titleItem(), {Label: "Quit", Choose: p.leave.quit}}
	p.parting = daily.Line()
	return shown
}

// dailyPause has nothing that would undo a mistake.
func (p *playPages) dailyPause(items []ui.Item) []ui.Item {
	again := p.commandItem("Begin again", "restart")
	ask := func() {
		p.menus.ask("Daily run", "Give up this run, and start from its first round?", "Go back", again.Label, again.Choose)
	}
	return append(items, ui.Item{Label: again.Label, Choose: ask}, p.leave.titleItem(), p.leave.quitItem(""))
}

// Parting returns what to print once the terminal is given back: the result of the last daily run, or "".
func (s *Session) Parting() string { return plain.Text(s.pages.parting) }
