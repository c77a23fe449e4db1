package session

import (
	"slices"
	"strings"

	"ttyrant/app/host"
	"ttyrant/content"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/internal/plural"
	"ttyrant/world/rules"
)

// campaignPage leads to a new game. then, if set, follows its start, and opens it to others.
func (t *title) campaignPage(then func() error) page {
	p := page{Title: "New game", Width: 56}
	campaigns := t.pack.Rules.Campaigns[1:]
	// A mod's campaign comes first, since that is what the player loaded it for.
	if i := slices.IndexFunc(campaigns, func(c rules.Campaign) bool { return c.ID == game.ModCampaign(t.pack) }); i > 0 {
		campaigns = slices.Concat(campaigns[i:i+1], campaigns[:i], campaigns[i+1:])
	}
	alone := then == nil
	for _, campaign := range campaigns {
		if campaign.ID != game.DailyCampaign {
			p.Items = append(p.Items, t.campaignItems(&campaign, then)...)
		} else if alone {
			p.Items = append(p.Items, t.dailyItem(&campaign))
		}
	}
	if alone && !t.pack.Has(content.Mod{Name: host.MazeMod}) {
		p.Items = append(p.Items, ui.Item{Label: "Maze", Value: "arcade", Help: "Eat every ember, and keep clear of the gremlins.", Choose: t.openMaze})
	}
	return p
}

func (t *title) campaignItems(campaign *rules.Campaign, then func() error) []ui.Item {
	length := ""
	if campaign.Length() > 1 {
		length = plural.Count(campaign.Length(), "level")
	}
	items := []ui.Item{{Label: campaign.Name, Value: length, Help: campaign.About, Choose: func() { t.openDifficulty(t.pack, campaign.ID, then) }}}
	if len(campaign.Levels) > 1 && !campaign.Repeat {
		items = append(items, ui.Item{
			Label: "└ Level select", Help: "Any level that you have reached, and its medals.", Choose: func() { t.openLevels(campaign, then) },
		})
	}
	return items
}

func (t *title) openMaze() {
	pack, err := host.MazePack()
	if err != nil {
		t.notices.fail(err)
		return
	}
	t.openDifficulty(pack, game.ModCampaign(pack), nil)
}

func (t *title) openDifficulty(pack *content.Pack, campaign string, then func() error) {
	options, err := t.options(t.pack)
	if err != nil {
		t.notices.fail(err)
		return
	}
	options.Campaign, options.Level = campaign, ""
	p := page{Title: "Difficulty", Width: 56}
	for _, difficulty := range pack.Rules.Difficulties[1:] {
		p.Items = append(p.Items, ui.Item{
			Label: difficulty.Name, Value: strings.TrimSpace(strings.Repeat("▲ ", int(difficulty.Tier))), Help: difficulty.About,
			Choose: func() {
				options.Difficulty = difficulty.ID
				t.notices.fail(followed(t.start(pack, options), then))
			},
		})
	}
	t.menus.show(p).Select(difficultyPlace(pack, options.Difficulty))
}

// difficultyPlace returns where a difficulty comes in a menu of them all, or −1.
func difficultyPlace(pack *content.Pack, id string) int {
	return slices.IndexFunc(pack.Rules.Difficulties[1:], func(d rules.Difficulty) bool { return strings.EqualFold(d.ID, id) })
}

func (t *title) start(pack *content.Pack, options game.Options) error {
	g, err := game.New(pack, options)
	if err != nil {
		return err
	}
	return t.begin(g)
}
