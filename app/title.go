package app

import (
	"fmt"
	"slices"
	"strings"

	"ttyrant/components"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/world/rules"
)

// How long the title stays in one level, and how long that takes to fade in and out.
const (
	backdropTicks = 30 * components.TicksPerSecond
	backdropFade  = 30
)

func (a *App) toTitle() {
	a.closeAll()
	a.binds.ClearMasks()
	a.stage, a.trial = atTitle, nil
	a.renderer.View = frame.FirstPerson
	a.use(a.pack)
	a.dropBackdrop()
	a.open(a.titlePage()).fixed = true
}

// dropBackdrop leaves the title black until its next tick, so that the menu need not wait for a level.
func (a *App) dropBackdrop() {
	a.game, a.play.backdropLeft = nil, 0
	a.play.titleMusic, _ = rules.Find[components.MusicID](a.pack.Rules, "title")
}

// nextBackdrop sets the autopilot going in another level of a mod's campaign, or else the first.
// It skips along the list, so that each theme comes up, and spares the ending.
func (a *App) nextBackdrop() {
	r := a.pack.Rules
	campaign, _ := rules.Find[components.CampaignID](r, game.ModCampaign(a.pack))
	levels := r.Campaigns[max(campaign, 1)].Levels
	level := levels[a.play.backdrops*4%max(len(levels)-1, 1)]
	a.play.backdrops++
	a.play.backdropLeft = backdropTicks

	g, err := game.New(a.pack, game.Options{Level: r.Levels[level].ID, Seed: uint64(a.play.backdrops), God: true, Bot: true})
	if a.game = g; err != nil {
		a.game = nil
		a.fail(err)
	}
}

func (a *App) tickBackdrop() {
	if a.play.backdropLeft--; a.play.backdropLeft <= 0 {
		a.nextBackdrop()
	}
	if a.game == nil {
		return
	}
	if a.game.Step(components.Intent{}); a.game.Outcome() != game.Playing {
		a.play.backdropLeft = min(a.play.backdropLeft, backdropFade)
	}
}

func (a *App) titlePage() func() page {
	latest, anySaves := a.saves.Latest()
	return func() page {
		var items []ui.Item
		if latest != nil {
			items = append(items, ui.Item{Label: "Continue", Help: a.describeSave(*latest), Choose: func() { a.loadFile(latest.Path) }})
		}
		items = append(items, a.link("New game", "Choose a campaign and how hard it hits back.", a.campaignPage))
		if anySaves {
			items = append(items, ui.Item{Label: "Load", Help: "Saved games and autosaves.", Choose: a.openLoad})
		}
		p := page{Place: ui.UnderLogo, Width: 22, Items: append(items,
			a.link("Settings", "Video, sound, controls and comfort.", a.settingsPage),
			ui.Item{Label: "Mods", Help: "More weapons, other games, and your own.", Choose: a.openMods},
			ui.Item{Label: "Personal bests", Help: "Your best time and rank in each level.", Choose: a.openBests},
			a.link("Help", "The keys, and how to stay alive.", a.helpPage),
			a.link("Quit", "Back to the shell.", a.quitPage),
		)}
		if a.settings.Mouse {
			p.Footnote = "The mouse pointer may stay in view: it is harmless."
		}
		return p
	}
}

func (a *App) campaignPage() page {
	p := page{Title: "New game", Width: 56}
	campaigns := slices.Clone(a.pack.Rules.Campaigns[1:])
	// What a mod brings is what the player came for.
	if i := slices.IndexFunc(campaigns, func(c rules.Campaign) bool { return c.ID == game.ModCampaign(a.pack) }); i > 0 {
		campaigns = slices.Concat(campaigns[i:i+1], campaigns[:i], campaigns[i+1:])
	}
	for _, campaign := range campaigns {
		length := count(len(campaign.Levels), "level")
		if campaign.Repeat {
			length = "no end"
		}
		p.Items = append(p.Items, ui.Item{
			Label: campaign.Name, Value: length, Help: campaign.About, Choose: func() { a.openDifficulty(campaign.ID) },
		})
	}
	return p
}

func (a *App) openDifficulty(campaign string) {
	options, err := a.config.Options(a.pack)
	if err != nil {
		a.fail(err)
		return
	}
	difficulties := a.pack.Rules.Difficulties[1:]
	usual := slices.IndexFunc(difficulties, func(d rules.Difficulty) bool { return strings.EqualFold(d.ID, options.Difficulty) })
	a.open(func() page {
		p := page{Title: "Difficulty", Width: 56}
		for _, difficulty := range difficulties {
			p.Items = append(p.Items, ui.Item{
				Label: difficulty.Name, Value: strings.TrimSpace(strings.Repeat("▲ ", int(difficulty.Tier))), Help: difficulty.About,
				Choose: func() {
					options.Campaign, options.Level, options.Difficulty = campaign, "", difficulty.ID
					g, err := game.New(a.pack, options)
					if a.fail(err); err == nil {
						a.begin(g)
					}
				},
			})
		}
		return p
	}).menu.Select(usual)
}

func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
