package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/ui"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// openBestiary shows the monsters that the player has met, one at a time.
func (t *title) openBestiary() {
	progress, err := t.host.Progress()
	t.notices.fail(err)
	content := t.pack.Rules
	var met []*rules.Monster
	unmet := 0
	for i := 1; i < len(content.Monsters); i++ {
		monster := &content.Monsters[i]
		if slices.Contains(progress.Monsters, monster.ID) {
			met = append(met, monster)
		} else if monster.Chase != nil {
			unmet++
		}
	}
	if len(met) == 0 {
		t.menus.show(page{Title: "Bestiary", Width: 48, Text: "Each monster that you meet gets a page here.", Items: []ui.Item{t.menus.backItem()}})
		return
	}
	footnote := "You have met them all."
	if unmet > 0 {
		footnote = fmt.Sprintf("There are %d more to meet.", unmet)
	}
	if unmet == 1 {
		footnote = "There is one more to meet."
	}
	shown := 0
	leaf := func(step int) { shown = (shown + step + len(met)) % len(met) }
	t.menus.open(func() page {
		monster := met[shown]
		return page{
			Title: "Bestiary", Banner: monster.Name, Place: ui.BesidePortrait, Width: ui.PortraitPageCols, Footnote: footnote,
			Portrait: scene.Picture{Sprite: monster.Look.Sprite, Tint: monster.Look.Tint},
			Text:     monster.About, Facts: monsterFacts(content, monster),
			Items: []ui.Item{{Label: "Monster", Value: fmt.Sprint(shown+1, " of ", len(met)), Adjust: leaf}, t.menus.backItem()},
		}
	})
}

// monsterFacts gives a monster's numbers, before any difficulty scales them.
func monsterFacts(content *rules.Rules, monster *rules.Monster) []ui.Fact {
	hardest, warning := cmp.Or(monster.Touch, &c.Touch{}).Amount, c.Ticks(0)
	for id := range monster.Weapons {
		weapon := &content.Weapons[id]
		hardest = max(hardest, cmp.Or(weapon.Damage, &c.Damage{}).Amount, cmp.Or(weapon.Splash, &c.Splash{}).Amount)
		warning = min(cmp.Or(warning, weapon.Trigger.Windup), weapon.Trigger.Windup)
	}
	var resists []string
	for _, word := range cmp.Or(monster.Resist, &c.Resist{}) {
		if word != 0 {
			resists = append(resists, content.Words[word])
		}
	}
	facts := []ui.Fact{{Label: "Health", Value: fmt.Sprint(monster.Health.Max)}}
	if hardest > 0 {
		facts = append(facts, ui.Fact{Label: "Hits for", Value: fmt.Sprint(hardest)})
	}
	if warning > 0 {
		facts = append(facts, ui.Fact{Label: "Warning", Value: fmt.Sprintf("%.1f s", warning.Seconds())})
	}
	if walk := content.Players[1].Walk; monster.Chase != nil && walk != nil && walk.Speed > 0 {
		facts = append(facts, ui.Fact{Label: "Speed", Value: fmt.Sprintf("%.0f%% of your walk", 100*monster.Chase.Speed.Float()/walk.Speed.Float())})
	}
	return append(facts, ui.Fact{Label: "Resists", Value: cmp.Or(strings.Join(resists, ", "), "nothing")})
}

// showOff has a figure walk on the spot, and now and then attack.
func showOff(picture scene.Picture, now c.Ticks) scene.Picture {
	const walk, windup, attack = 180, 40, 20
	picture.Pose, picture.Age = scene.Walk, now
	switch at := int(now % (walk + windup + attack)); {
	case at >= walk+windup:
		picture.PlayOnce(scene.Attack, fixed.Ratio(at-walk-windup, attack))
	case at >= walk:
		picture.PlayOnce(scene.Windup, fixed.Ratio(at-walk, windup))
	}
	return picture
}
