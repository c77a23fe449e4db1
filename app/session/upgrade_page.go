package session

import (
	"fmt"
	"strings"

	"ttyrant/components"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/world/rules"
)

// upgradeNames lists some upgrades in words.
func upgradeNames(content *rules.Rules, ids []components.PickupID) string {
	var names []string
	for _, id := range ids {
		names = append(names, content.Pickups[id].Name)
	}
	return strings.Join(names, ", ")
}

// upgradeItem leads from a won level to the choice of an upgrade, if there is one to make. then follows the choice.
func (p *playPages) upgradeItem(then func()) (item ui.Item, offered bool) {
	var offers, held []components.PickupID
	p.seat.With(func(g *game.Game, seat int) { offers, held = g.Offers(seat), g.Upgrades(seat) })
	content := p.seat.Info().Pack.Rules
	shown := page{Title: "Choose an upgrade", Width: 78, Footnote: "It lasts for the rest of the run."}
	if len(held) > 0 {
		shown.Footnote = "You have: " + upgradeNames(content, held) + "."
	}
	for i, id := range offers {
		upgrade := &content.Pickups[id]
		shown.Items = append(shown.Items, ui.Item{Label: upgrade.Name, Detail: upgrade.About, Choose: func() {
			err := p.table.Exec("", fmt.Sprint("upgrade ", i+1))
			p.notices.report(err, "Upgrade: "+upgrade.Name)
			if err == nil {
				then()
			}
		}})
	}
	return ui.Item{Label: "Choose an upgrade", Choose: func() { p.menus.interrupt(func() page { return shown }) }}, len(offers) > 0
}
