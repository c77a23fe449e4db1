package level

import (
	"fmt"
	"slices"

	c "ttyrant/components"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// entrance is one way to come into a level.
type entrance struct {
	// who describes the player, to begin a sentence.
	who string
	// kit is what that player has.
	kit []grid.Kind
}

// entrances lists the start in the level itself, and then each arrival from a
// level before that brings other keys, or other weapons that can open a way.
func (b *build) entrances(id c.LevelID) []entrance {
	var gear []grid.Kind
	for _, weapon := range b.player().Weapons {
		gear = append(gear, grid.Kind{Weapon: weapon})
	}
	gear = append(gear, b.level.Gear...)
	all := []entrance{{"for a player who starts here", gear}}

	for i := range b.rules.Campaigns {
		run := &b.rules.Campaigns[i]
		played := playedBefore(b.rules, run, id)
		if len(played) == 0 {
			continue
		}
		kit := b.kitAfter(run, len(played), gear)
		if !slices.ContainsFunc(all, func(e entrance) bool { return slices.Equal(e.kit, kit) }) {
			before := b.rules.Levels[played[len(played)-1]].ID
			who := fmt.Sprintf("for a player who arrives from the level %q, and so has no `gear`", before)
			all = append(all, entrance{who, kit})
		}
	}
	return all
}

// playedBefore lists the levels that lead up to a level's last place in a campaign.
func playedBefore(r *rules.Rules, run *rules.Campaign, id c.LevelID) []c.LevelID {
	if slices.Contains(run.SecretLevels, id) {
		return run.Levels[:SecretStage(r, run, id)+1]
	}
	for stage, level := range slices.Backward(run.Levels) {
		switch {
		case level != id:
		case stage == 0 && run.Repeat:
			return run.Levels
		default:
			return run.Levels[:stage]
		}
	}
	return nil
}

// kitAfter returns what a player brings from a campaign's first stages. No key is carried.
// The gear stands for the ordinary weapons, since any of them wins a fight.
func (b *build) kitAfter(run *rules.Campaign, played int, gear []grid.Kind) []grid.Kind {
	kit := slices.DeleteFunc(slices.Clone(gear), func(k grid.Kind) bool { return b.rules.Pickups[k.Pickup].Key != nil })
	for i := 1; i < len(b.rules.Weapons); i++ {
		weapon := grid.Kind{Weapon: c.WeaponID(i)}
		switch {
		case !b.survey.opensWays(b.survey.shotsOfWeapon(weapon.Weapon)):
		case !b.offered(run, played, weapon.Weapon):
			kit = slices.DeleteFunc(kit, func(k grid.Kind) bool { return k == weapon })
		case !slices.Contains(kit, weapon):
			kit = append(kit, weapon)
		}
	}
	return kit
}

// offered reports whether a player may come by a weapon in the first levels of a campaign, having started in any of them.
func (b *build) offered(run *rules.Campaign, played int, id c.WeaponID) bool {
	weapon := &b.rules.Weapons[id]
	found := weapon.Slot != 0 && weapon.Found != 0 && int(weapon.Found) <= played
	return found || b.survey.firstOffering(weaponIn{run, id}) < played
}
