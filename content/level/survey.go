package level

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/internal/memo"
	"ttyrant/world/rules"
)

// Survey keeps what compiling or checking one level finds out about the rest of the content, so
// that many levels take no longer each than one. It may be used on any goroutine.
type Survey struct {
	rules *rules.Rules
	// shotsOfWeapon and shotsOfShot list the shots that an entry names.
	shotsOfWeapon func(c.WeaponID) []c.ShotID
	shotsOfShot   func(c.ShotID) []c.ShotID
	// firstHolding and firstOffering give the first stage that has a weapon on its map, and the first in
	// which a player may come by it in any way. They give the number of stages if there is none.
	firstHolding, firstOffering func(weaponIn) int
}

type weaponIn struct {
	campaign *rules.Campaign
	weapon   c.WeaponID
}

// NewSurvey returns a Survey of content that will not change.
func NewSurvey(r *rules.Rules) *Survey {
	first := func(has func(*rules.Rules, *rules.Level, c.WeaponID) bool) func(weaponIn) int {
		return memo.Of(func(in weaponIn) int {
			stage := slices.IndexFunc(in.campaign.Levels, func(id c.LevelID) bool { return has(r, &r.Levels[id], in.weapon) })
			if stage < 0 {
				return len(in.campaign.Levels)
			}
			return stage
		})
	}
	return &Survey{
		rules:         r,
		shotsOfWeapon: memo.Of(func(id c.WeaponID) []c.ShotID { return shotsIn(&r.Weapons[id]) }),
		shotsOfShot:   memo.Of(func(id c.ShotID) []c.ShotID { return shotsIn(&r.Shots[id]) }),
		firstHolding:  first(holdsWeapon), firstOffering: first(offersWeapon),
	}
}

func offersWeapon(r *rules.Rules, l *rules.Level, id c.WeaponID) bool {
	return slices.Contains(r.Players[max(l.Player, 1)].Weapons, id) || slices.Contains(l.Gear.Weapons, id) || holdsWeapon(r, l, id)
}
