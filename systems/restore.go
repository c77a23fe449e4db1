package systems

import (
	"reflect"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/grid"
)

// Translator returns what a saved value of an ID type means in the present content.
type Translator func(t reflect.Type, saved int64) int64

type catalog struct {
	world     *World
	translate Translator
	missing   map[string]bool
}

func (k catalog) Translate(t reflect.Type, saved int64) int64 { return k.translate(t, saved) }

func (k catalog) Prefab(name string) *ecs.Prefab {
	prefab := k.world.prefabNamed(name)
	k.missing[name] = prefab == nil
	return prefab
}

// Restore takes up a level from a snapshot, under the setup's content, which may
// have changed. It drops the entities that the content no longer defines, and lists
// those of them that were not passing anyway.
func Restore(setup Setup, snapshot *ecs.Snapshot, translate Translator) (s *Sim, dropped []string, err error) {
	s = newSim(setup)
	loaded := newLoaded(s.World)

	missing := map[string]bool{}
	if err := s.Restore(snapshot, catalog{s.World, translate, missing}); err != nil {
		return nil, nil, err
	}
	for _, index := range snapshot.Entities {
		if name := snapshot.Prefabs[index].Name; missing[name] && !passing(name) {
			dropped, missing[name] = append(dropped, name), false
		}
	}

	if !loaded.adopt() || !loaded.sound() {
		return nil, dropped, ecs.ErrDamaged
	}
	loaded.refit()
	if slices.ContainsFunc(snapshot.Prefabs, func(p ecs.SavedPrefab) bool { return missing[p.Name] && passing(p.Name) }) {
		// A status may be among them, so each body's are summed afresh.
		loaded.cure()
		s.Schedule.Only("status").Run()
	}
	s.reindex.Run()
	s.reserveEffects()
	return s, dropped, nil
}

// loaded is a world that a snapshot has filled, and that is not yet trusted.
type loaded struct {
	*World
	levels, rounds, players, doors, switches, ambushes, placed, afflictable ecs.Filter
}

func newLoaded(w *World) loaded {
	return loaded{
		World: w, levels: w.Filter(w.LevelClock), rounds: w.Filter(w.LevelRound), players: w.Filter(w.Player),
		doors: w.Filter(w.Door), switches: w.Filter(w.Switch), ambushes: w.Filter(w.Ambush),
		placed: w.Filter(w.Position), afflictable: w.Filter(w.Condition),
	}
}

// adopt fills the World's look-up fields, and reports whether each has the entities that the level calls for.
func (l loaded) adopt() bool {
	for q := l.rounds.Query(); q.Next(); {
		l.Round = l.LevelRound.At(q)
	}
	seat := func(e ecs.Entity) int32 { return int32(l.Player.Of(e).Seat) }
	door := func(e ecs.Entity) int32 { return l.Door.Of(e).Index }
	lever := func(e ecs.Entity) int32 { return l.Switch.Of(e).Index }
	return inTurn(l.levels, 1, func(ecs.Entity) int32 { return 0 }, l.adoptLevel) &&
		inTurn(l.players, max(l.players.Count(), 1), seat, l.adoptPlayer) &&
		inTurn(l.doors, len(l.Terrain.Doors), door, l.adoptDoor) &&
		inTurn(l.switches, len(l.Terrain.Switches), lever, l.adoptSwitch)
}

// inTurn adopts a filter's entities, if there are so many and their places count up from 0.
func inTurn(f ecs.Filter, count int, place func(ecs.Entity) int32, adopt func(ecs.Entity)) bool {
	var next int32
	return f.Count() == count && every(f, func(e ecs.Entity) bool {
		if place(e) != next {
			return false
		}
		adopt(e)
		next++
		return true
	})
}

// sound reports whether the systems can run on the world without indexing out of range.
func (l loaded) sound() bool {
	return l.Clock.Outcome <= c.Dead && l.Round.Phase <= c.Cleared &&
		every(l.ambushes, func(e ecs.Entity) bool { return uint(l.Ambush.Of(e).Thing) < uint(len(l.Terrain.Things)) }) &&
		every(l.CarriedWeapons, func(e ecs.Entity) bool { return l.Player.Of(l.Weapon.Of(e).Owner) != nil }) &&
		every(l.Monsters, func(e ecs.Entity) bool { return l.Brain.Of(e).State <= c.InPain }) &&
		every(l.Hunters, func(e ecs.Entity) bool { return l.Hunt.Of(e).State <= c.Returning }) &&
		every(l.placed, l.onTheMap)
}

func (l loaded) onTheMap(e ecs.Entity) bool {
	if origin := l.Origin.Of(e); origin != nil && !origin.Home.IsZero() && !l.Terrain.Inside(origin.Home) {
		return false
	}
	if trail := l.Trail.Of(e); trail != nil && !l.Terrain.Inside(trail.Known) {
		return false
	}
	if velocity := l.Velocity.Of(e); velocity != nil && velocity.Vec != limitStep(velocity.Vec) {
		return false
	}
	at := l.Position.Of(e).Vec
	return l.Terrain.Inside(at) && l.Terrain.At(at.Tile()).Shape != grid.Wall
}

// every reports whether a test holds for each entity of a filter.
func every(f ecs.Filter, test func(ecs.Entity) bool) bool {
	for q := f.Query(); q.Next(); {
		if !test(q.Entity()) {
			q.Close()
			return false
		}
	}
	return true
}

// passing reports whether a prefab's entities would soon be gone, or are dead.
func passing(prefab string) bool {
	first, _, _ := strings.Cut(prefab, separator)
	return slices.Contains([]form{asStatus, asDrawn, asCorpse, "shot"}, form(first))
}
