package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// HUD adds the facts about the viewer to a frame.
type HUD struct {
	afflictions ecs.Filter[c.Affliction]
	carried     ecs.Filter[c.Carried]
	affliction  ecs.Read[c.Affliction]
	breath      ecs.Read[c.Breath]
	feedback    ecs.Read[c.Feedback]
	kind        ecs.Read[c.Kind]
	lever       ecs.Read[c.Switch]
	life        ecs.Read[c.Life]
	player      ecs.Read[c.Player]
	slot        ecs.Read[c.Slot]
	stamina     ecs.Read[c.Stamina]
	status      ecs.Read[c.Status]
	tally       ecs.Read[c.Tally]
	weapon      ecs.Read[c.Weapon]
	clock       *c.Clock
	rules       *rules.Rules
	wave        *c.Wave
	fixtures    *shared.Fixtures
	frame       *Frame
	guide       *shared.Guide
	screens     *Screens
}

// Update implements ecs.System.
func (s *HUD) Update() {
	hud, viewer := &s.frame.Scene.HUD, s.frame.Viewer
	player, life, screen := s.player.Of(viewer), s.life.Of(viewer), s.screens.of(viewer)
	hud.Health, hud.MaxHealth = life.Health, life.Full
	hud.Armor = player.Armor
	hud.God = player.God
	hud.Streak = player.Streak
	hud.Tally = *s.tally.Of(viewer)
	hud.Wave = s.wave.Number
	hud.Goal = s.guide.Goal(&screen.compass, viewer)
	if !life.Alive() {
		hud.Killer = screen.killer
	}
	if stamina := s.stamina.Of(viewer); stamina != nil {
		breath := s.breath.Of(viewer)
		hud.Stamina = fixed.Num(breath.Left << fixed.Shift / c.Sixtieths(stamina.Max))
		hud.Winded = breath.Winded
	}
	if signs := s.feedback.Of(viewer); signs.HurtAimed {
		const octant = fixed.QuarterTurn / 2
		hud.Arc = s.frame.Scene.Screen.Blood
		hud.Octant = uint8((signs.HurtFrom + octant/2) / octant)
	}
	if s.clock.Before(screen.line.until) {
		hud.Message = screen.line.text
	}
	if lever := s.lever.Of(s.fixtures.InReach(viewer)); lever != nil {
		hud.CanUse = !s.clock.Before(lever.OnUntil)
	}
	s.addBelongings(hud, player)
}

func (s *HUD) addBelongings(hud *scene.HUD, player *c.Player) {
	for _, key := range player.Keys {
		if key != 0 {
			hud.Keys = append(hud.Keys, shared.KeyMark(s.rules, key))
		}
	}
	for q := s.afflictions.Query(); q.Next(); {
		// An upgrade's status never runs out, so it gets no timer.
		affliction, pickup := s.affliction.At(q), &s.rules.Pickups[s.kind.At(q).Pickup]
		if affliction.Target == s.frame.Viewer && pickup.Upgrade == nil {
			name := cmp.Or(pickup.Name, rules.Name(s.rules, s.status.At(q).Label), "Effect")
			hud.Powers = append(hud.Powers, scene.Power{Name: name, Left: affliction.Until - s.clock.Now, Color: s.status.At(q).Tint})
		}
	}
	for q := s.carried.Query(); q.Next(); {
		if s.weapon.At(q).Owner == s.frame.Viewer {
			hud.Slots[s.slot.At(q).Digit] = true
		}
	}
}
