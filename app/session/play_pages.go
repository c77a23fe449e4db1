package session

import (
	"fmt"
	"slices"
	"strings"

	"ttyrant/app/host"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/world/rules"
)

// pages are those that both the title and a game lead to.
type pages struct {
	recordings recordingPages
	saves      savePages
	settings   settingsPages
	leave      leavePages
	// parting is the line of the last daily run that was finished.
	parting string
}

// playPages are the pause menu and the screens at the end of a level.
type playPages struct {
	*pages
	seat      *host.Seat
	menus     *menus
	notices   *notices
	table     *command.Table
	canInvite bool
}

// commandItem runs a command, and shows its error.
func (p *playPages) commandItem(label, line string) ui.Item {
	return ui.Item{Label: label, Choose: func() { p.notices.fail(p.table.Exec("", line)) }}
}

func (p *playPages) loadItem() ui.Item { return ui.Item{Label: "Load", Choose: p.saves.openLoad} }

func (p *playPages) pause() page {
	info, match := p.seat.Info(), p.seat.HUD().Match
	now := situation{mode: info.Mode, versus: match.Versus, shared: p.seat.Host().Shared(), visiting: p.seat.Visiting(), remote: p.settings.visitor}
	items := []ui.Item{
		{Label: "Resume", Choose: p.menus.close},
		p.menus.link("Help", "", func() page { return helpPage(p.menus, now) }),
		p.menus.link("Settings", "", p.settings.main),
	}
	if p.seat.Spectating() {
		items = append(items, p.commandItem("Play again", "spectate"))
	} else if match.Shared {
		items = append(items, p.commandItem("Spectate", "spectate"))
	}
	if p.seat.Visiting() {
		return page{Title: "Menu", Width: 36, Footnote: "The game goes on.", Items: append(items, p.leave.titleItem())}
	}
	if info.Daily {
		return p.paused(info, p.dailyPause(items))
	}
	if p.canInvite && !info.Practice && !info.Mode.Arcade {
		items = append(items, p.inviteItem())
	}
	if !info.Practice {
		items = append(items, ui.Item{Label: "Save", Choose: p.saves.openSave}, p.loadItem())
	}
	if info.HasCheckpoint {
		back := p.commandItem("Last checkpoint", "restart checkpoint")
		askBack := func() {
			p.menus.ask("Checkpoint", "Return to the last checkpoint?", "Go back", back.Label, back.Choose)
		}
		items = append(items, ui.Item{Label: back.Label, Choose: askBack})
	}
	restart := p.commandItem("Restart", "restart")
	askRestart := func() {
		p.menus.ask("Restart", "Start this level again, with what you carried in?", "Go back", restart.Label, restart.Choose)
	}
	items = append(items, ui.Item{Label: "Restart level", Choose: askRestart}, p.leave.titleItem(), p.leave.quitItem(""))
	if len(p.seat.Host().Guests()) > 0 {
		return page{Title: "Menu", Width: 36, Footnote: "The game goes on.", Items: items}
	}
	return p.paused(info, items)
}

// inviteItem shows how to join the game. It asks before it opens one, since that cannot be taken back.
func (p *playPages) inviteItem() ui.Item {
	invite := p.commandItem("Play together", "invite")
	if p.seat.Host().Shared() {
		return invite
	}
	return ui.Item{Label: invite.Label, Choose: func() {
		p.menus.ask(invite.Label, "Let friends join this game over ssh? It stays open until you leave it.", "Play alone", "Open it", invite.Choose)
	}}
}

// paused is the menu of a game that stands still. It names the player's upgrades.
func (p *playPages) paused(info host.Info, items []ui.Item) page {
	paused := page{Title: "Paused", Width: 36, Footnote: info.Level.Name, Items: items}
	p.seat.With(func(g *game.Game, seat int) { paused.Text = upgradeNames(info.Pack.Rules, g.Upgrades(seat)) })
	return paused
}

// standing is how a player's level ended.
type standing struct {
	host.Info
	game.Result
	daily         *game.Daily
	grades        []rules.Grade
	totals        game.Totals
	nextIntro     string
	score         int32
	round         int
	last, cheated bool
}

// ending returns the screen for a level that is over.
func (p *playPages) ending(info host.Info) func() page {
	s := standing{Info: info}
	p.seat.With(func(g *game.Game, seat int) {
		s.Result, s.score = g.Result(seat), g.Score(seat)
		s.grades, s.daily = g.Tuning().Rank.Grades, g.Daily()
		s.totals, s.nextIntro = g.Totals(), strings.TrimSpace(g.NextIntro())
		s.round, s.last, s.cheated = g.Stage()+1, g.Last(), g.Cheated()
	})
	var shown page
	switch match := p.seat.HUD().Match; {
	case s.daily != nil:
		shown = p.dailyResult(s)
	case match.Versus:
		shown = p.roundOver(s, &match)
	case info.Mode.Arcade:
		shown = p.finalScore(s)
	case info.Outcome == game.Won:
		shown = p.intermission(s)
	default:
		shown = p.death(s)
	}
	if info.NewBest && !info.Mode.Arcade {
		shown.Text = "★ A new personal best ★"
	}
	if p.seat.Host().Shared() {
		p.awaitHost(&shown, s)
	}
	return func() page { return shown }
}

// awaitHost takes the choices from the end screen of a shared game, which goes on by itself.
func (p *playPages) awaitHost(shown *page, s standing) {
	next := "The next level begins in a few seconds."
	switch {
	case s.HasCheckpoint:
		next = "It goes back to the checkpoint in a few seconds."
	case s.Outcome == game.Dead || s.last && s.Campaign == nil:
		next = "It begins again in a few seconds."
	case s.last:
		*shown = p.finale(s)
		return
	case s.nextIntro != "":
		// The game will not stop for an intro, so it is read here, in the banner's room.
		shown.Title, shown.Banner = shown.Title+": "+shown.Banner, ""
		shown.Text, shown.Width = s.nextIntro, 76
	}
	shown.Items = p.waitingItems(next)
	if upgrade, offered := p.upgradeItem(p.menus.close); offered {
		upgrade.Help = "The next level begins soon after all have chosen."
		shown.Items[0] = upgrade
	}
}

// waitingItems are for a page that the host will take away. The first does nothing, as a click also fires.
func (p *playPages) waitingItems(help string) []ui.Item {
	return []ui.Item{{Label: "Stay", Help: help, Choose: func() {}}, p.leave.titleItem()}
}

func (p *playPages) death(s standing) page {
	shown := page{Banner: "You died", Mood: ui.Grim, Width: 48, Facts: []ui.Fact{
		{Label: "Kills", Value: fmt.Sprint(s.Tally.Kills)},
		{Label: "Time", Value: game.ClockTime(s.Tally.Time)},
	}}
	if killer := p.seat.HUD().Killer; killer != "" {
		shown.Facts = slices.Insert(shown.Facts, 0, ui.Fact{Label: "Killed by", Value: killer})
	}
	if wave := p.seat.HUD().Wave; wave > 0 {
		shown.Facts = append(shown.Facts, ui.Fact{Label: "Wave", Value: fmt.Sprint(wave)})
	}
	shown.Items = []ui.Item{p.commandItem("Try again", "restart")}
	if s.HasCheckpoint {
		shown.Items = []ui.Item{p.commandItem("Back to the checkpoint", "restart checkpoint"), p.commandItem("Restart level", "restart")}
	}
	if !s.Practice {
		shown.Items = append(shown.Items, p.loadItem())
	}
	shown.Items = append(shown.Items, p.leave.titleItem())
	return shown
}

func (p *playPages) intermission(s standing) page {
	shown := tallyPage(s)
	switch {
	case !s.last:
		shown.Items = []ui.Item{{Label: "Next level", Choose: p.nextLevel}}
		if upgrade, offered := p.upgradeItem(shown.Items[0].Choose); offered {
			shown.Items[0] = upgrade
		}
	case s.Campaign != nil:
		finale := func() page { return p.finale(s) }
		shown.Items = []ui.Item{{Label: "Go on", Choose: func() { p.menus.replaceAll(finale) }}}
	}
	if s.Daily {
		shown.Items = append(shown.Items, p.leave.titleItem())
		return shown
	}
	shown.Items = append(shown.Items, p.commandItem("Play it again", "restart"), p.leave.titleItem())
	return shown
}

// finalScore ends an arcade game.
func (p *playPages) finalScore(s standing) page {
	shown := page{Banner: "Game over", Mood: ui.Grim, Width: 48}
	if s.Outcome == game.Won {
		shown.Banner, shown.Mood = "All clear", ui.Proud
	}
	best := s.BestScore
	if s.score > best && !s.cheated {
		shown.Text, best = "★ A new best score ★", s.score
	}
	shown.Facts = []ui.Fact{
		{Label: "Score", Value: fmt.Sprint(s.score)},
		{Label: "Best", Value: fmt.Sprint(best)},
		{Label: "Round", Value: fmt.Sprint(s.round)},
	}
	again := ui.Item{Label: "Play again", Choose: func() { p.notices.fail(p.playAgain()) }}
	shown.Items = []ui.Item{again, p.loadItem(), p.leave.titleItem()}
	return shown
}

// playAgain starts a new run with the options of the one that has ended.
func (p *playPages) playAgain() error {
	var options game.Options
	p.seat.With(func(g *game.Game, _ int) { options = g.Options() })
	info := p.seat.Info()
	g, err := game.New(info.Pack, options)
	if err != nil {
		return err
	}
	return p.seat.Host().Begin(g, info.Practice)
}
