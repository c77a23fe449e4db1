package systems

import (
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
)

// form is which of the entities that one table of content can give rise to.
type form string

const (
	itself    form = ""
	asCorpse  form = "corpse"
	asDrawn   form = "drawn"
	asItem    form = "item"
	asStatus  form = "status"
	separator      = ":"
)

type mould struct {
	form form
	kind c.Kind
}

// prefabs holds the level's own prefabs, and those built so far from content.
type prefabs struct {
	level, round, page, door, lever, tripwire, ambush, group *ecs.Prefab
	particle, tracer, burst                                  *ecs.Prefab

	named   map[string]*ecs.Prefab
	moulded map[mould]*ecs.Prefab
}

func newPrefabs(w *World) prefabs {
	named := map[string]*ecs.Prefab{}
	lasting := func(name string, components ...ecs.Component) *ecs.Prefab {
		named[name] = w.NewPrefab(name, components...)
		return named[name]
	}
	return prefabs{
		level:    lasting("level", w.LevelClock, w.LevelWave),
		round:    lasting("round", w.LevelRound),
		page:     lasting("strikes", w.StrikePage),
		door:     lasting("door", w.Door),
		lever:    lasting("switch", w.Switch),
		tripwire: lasting("tripwire", w.Tripwire),
		ambush:   lasting("ambush", w.Ambush),
		group:    lasting("group", w.Group),
		particle: w.NewPrefab("particle", w.Particle, w.Born, w.Expiry).Transient(),
		tracer:   w.NewPrefab("tracer", w.Tracer, w.Born, w.Expiry).Transient(),
		burst:    w.NewPrefab("burst", w.Burst, w.Born, w.Expiry).Transient(),
		named:    named,
		moulded:  map[mould]*ecs.Prefab{},
	}
}

// unaffected is the Condition of a body with no status.
var unaffected = c.Condition{Speed: fixed.One, Damage: fixed.One, Boost: fixed.One, Vulnerability: fixed.One}

// prefab returns the prefab for one form of a table, building it on first use.
func (w *World) prefab(form form, kind c.Kind) *ecs.Prefab {
	prefab := w.prefabs.moulded[mould{form, kind}]
	if prefab == nil {
		prefab = ecs.With(w.build(form, kind), kind)
		w.prefabs.moulded[mould{form, kind}] = prefab
	}
	return prefab
}

// build gives each sort of entity its state components. The data components are whatever its table holds.
func (w *World) build(form form, kind c.Kind) *ecs.Prefab {
	r := w.Rules
	name := strings.TrimPrefix(string(form)+separator+kindName(r, kind), separator)
	state := func(components ...ecs.Component) *ecs.Prefab { return w.NewPrefab(name, components...) }
	creature := func(components ...ecs.Component) *ecs.Prefab {
		return ecs.With(state(append(components, w.Position, w.Velocity, w.Facing, w.Solid, w.Life, w.Appearance)...), unaffected)
	}
	switch {
	case form == asCorpse:
		return state(w.Position, w.Facing, w.Corpse, w.Origin, w.Expiry)
	case form == asDrawn:
		return ecs.With(state(w.Weapon, w.Drawn), r.Weapons[kind.Weapon].Trigger)
	case form == asItem:
		return ecs.With(state(w.Position, w.Item), r.Weapons[kind.Weapon].Sound)
	case form == asStatus && kind.Shot != 0:
		return ecs.With(state(w.Affliction), r.Shots[kind.Shot].Status)
	case form == asStatus:
		return ecs.With(state(w.Affliction), r.Pickups[kind.Pickup].Status)
	case kind.Player != 0:
		return w.playerState(creature(w.Player, w.Intent, w.Breath, w.Trail, w.Tally, w.Feedback), &r.Players[kind.Player])
	case kind.Monster != 0:
		return w.monsterState(creature(w.Brain, w.Origin), &r.Monsters[kind.Monster])
	case kind.Pickup != 0:
		return ecs.With(state(w.Position, w.Item), r.Pickups[kind.Pickup])
	case kind.Weapon != 0:
		weapon := &r.Weapons[kind.Weapon]
		return ecs.With(ecs.With(ecs.With(state(w.Weapon, w.Carried), weapon.Trigger), weapon.Ammo), weapon.Heat)
	case kind.Shot != 0 && r.Shots[kind.Shot].Projectile != nil:
		return ecs.With(state(w.Position, w.Shot, w.Flight), r.Shots[kind.Shot])
	case kind.Shot != 0:
		return ecs.With(state(w.Position, w.Shot), r.Shots[kind.Shot])
	}
	switch prop := r.Props[kind.Prop]; {
	case prop.Body == nil:
		return ecs.With(state(w.Position), prop)
	case prop.Health == nil:
		return ecs.With(state(w.Position, w.Solid), prop)
	default:
		return ecs.With(ecs.With(state(w.Position, w.Solid, w.Life, w.Appearance), prop), unaffected)
	}
}

// kindName names a table and its entry, which is how a save refers to it.
func kindName(r *rules.Rules, kind c.Kind) string {
	switch {
	case kind.Player != 0:
		return "player" + separator + r.Players[kind.Player].ID
	case kind.Monster != 0:
		return "monster" + separator + r.Monsters[kind.Monster].ID
	case kind.Pickup != 0:
		return "pickup" + separator + r.Pickups[kind.Pickup].ID
	case kind.Weapon != 0:
		return "weapon" + separator + r.Weapons[kind.Weapon].ID
	case kind.Shot != 0:
		return "shot" + separator + r.Shots[kind.Shot].ID
	}
	return "prop" + separator + r.Props[kind.Prop].ID
}

// prefabNamed undoes the naming in build. It returns nil if the content has no such thing.
func (w *World) prefabNamed(name string) *ecs.Prefab {
	if prefab := w.prefabs.named[name]; prefab != nil {
		return prefab
	}
	shape := itself
	for _, other := range []form{asCorpse, asDrawn, asItem, asStatus} {
		if rest, ok := strings.CutPrefix(name, string(other)+separator); ok {
			shape, name = other, rest
			break
		}
	}
	var kind c.Kind
	r := w.Rules
	switch table, id, _ := strings.Cut(name, separator); table {
	case "player":
		kind.Player, _ = rules.Find[c.PlayerID](r, id)
	case "monster":
		kind.Monster, _ = rules.Find[c.MonsterID](r, id)
	case "pickup":
		kind.Pickup, _ = rules.Find[c.PickupID](r, id)
	case "prop":
		kind.Prop, _ = rules.Find[c.PropID](r, id)
	case "weapon":
		kind.Weapon, _ = rules.Find[c.WeaponID](r, id)
	case "shot":
		kind.Shot, _ = rules.Find[c.ShotID](r, id)
	}
	if kind == (c.Kind{}) || shape == asStatus && r.Shots[kind.Shot].Status == nil && r.Pickups[kind.Pickup].Status == nil {
		return nil
	}
	return w.prefab(shape, kind)
}
