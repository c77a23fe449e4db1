package session

import (
	"fmt"
	"strings"

	"ttyrant/frontend/ui"
	"ttyrant/game"
)

// nextLevel goes on from a tally.
func (p *playPages) nextLevel() {
	if err := p.table.Exec("", "next"); err != nil {
		p.notices.fail(err)
		return
	}
	p.introduce()
}

// introduce opens the intro of a level that has just begun, if it has one. A demo and a shared game wait for nobody.
func (p *playPages) introduce() {
	var intro page
	p.seat.With(func(g *game.Game, _ int) {
		if !g.Options().Bot {
			intro = page{Title: placeInCampaign(g), Banner: g.Level().Name, Text: strings.TrimSpace(g.Intro()), Width: 70}
		}
	})
	if intro.Text != "" && !p.seat.Host().Shared() {
		intro.Items = []ui.Item{{Label: "Begin", Choose: p.menus.close}}
		intro.Keys = []ui.Hint{{Keys: []string{p.menus.keys.controls.Hint("confirm")}, Text: "begin"}}
		p.menus.show(intro)
	}
}

func placeInCampaign(g *game.Game) string {
	switch campaign := g.Campaign(); {
	case campaign == nil:
		return ""
	case g.InSecretLevel():
		return "A secret level"
	case campaign.Repeat:
		return fmt.Sprint("Round ", g.Stage()+1)
	default:
		return fmt.Sprintf("Level %d of %d", g.Stage()+1, len(campaign.Levels))
	}
}

// finale returns the first page of a campaign's end: its text, which leads to the run's totals, and those to the credits.
func (p *playPages) finale(s standing) page {
	pages := []page{
		{Title: s.Campaign.Name, Banner: "Victory", Text: strings.TrimSpace(s.Campaign.Ending), Width: 76},
		totalsPage(s),
	}
	if len(s.Campaign.Credits) > 0 {
		pages = append(pages, page{Credits: s.Campaign.Credits, Width: 30})
	}
	for i := range pages {
		pages[i].Place, pages[i].Mood = ui.UnderView, ui.Proud
		goOn := func() { p.menus.replaceAll(func() page { return pages[i+1] }) }
		pages[i].Items = []ui.Item{{Label: "Go on", Choose: goOn}}
	}
	last := &pages[len(pages)-1]
	last.Items = []ui.Item{p.leave.titleItem(), {Label: "Personal bests", Choose: p.saves.openBests}}
	if p.seat.Host().Shared() {
		last.Items = p.waitingItems("The campaign begins again soon.")
	}
	return pages[0]
}

func totalsPage(s standing) page {
	totals := s.totals
	shown := page{Title: s.Campaign.Name, Banner: "Your run", Width: 76, Facts: []ui.Fact{
		{Label: "Time", Value: game.ClockTime(totals.Time)},
		{Label: "Kills", Value: fmt.Sprintf("%d / %d", totals.Kills, totals.Monsters)},
		{Label: "Secrets", Value: fmt.Sprintf("%d / %d", totals.Secrets, totals.AllSecrets)},
		{Label: "Deaths", Value: fmt.Sprint(totals.Deaths)},
		{Label: "Damage taken", Value: fmt.Sprint(totals.Damage)},
		{Label: "Ranks", Value: strings.Join(totals.Ranks, " ")},
	}}
	if all := len(s.Campaign.Levels); totals.Levels < all {
		shown.Text = fmt.Sprintf("Counted over the last %d of %d levels.", totals.Levels, all)
	}
	return shown
}
