package ecs

import arche "github.com/mlange-42/arche/ecs"

// Commands lets a system make and remove entities. Both wait for the next Flush, so they are safe inside a query.
type Commands struct{ world *World }

func (c *Commands) bind(w *World) { c.world = w }
func (*Commands) declare(*Access) {}

// pending is the spawns and despawns that wait for the next Flush.
type pending struct {
	spawns   []Draft
	words    []uint64
	despawns []Entity
}

// Draft is an entity that has yet to be made. Set its components through [Write.In].
type Draft struct {
	prefab *Prefab
	start  int
}

// Spawn makes an entity from a prefab.
func (c Commands) Spawn(prefab *Prefab) Draft {
	pending := &c.world.pending
	draft := Draft{prefab, len(pending.words)}
	pending.words = append(pending.words, prefab.words...)
	pending.spawns = append(pending.spawns, draft)
	return draft
}

// Despawn removes an entity. Asking twice is harmless.
func (c Commands) Despawn(e Entity) { c.world.pending.despawns = append(c.world.pending.despawns, e) }

// Alive reports whether e exists. One that has been despawned does until the next Flush.
func (c Commands) Alive(e Entity) bool { return c.world.store.Alive(e) }

// Flush carries out the despawns and then the spawns, and returns the last
// entity made. A Schedule calls it after each system. No query may be open.
func (c Commands) Flush() (last Entity) {
	w := c.world
	for _, e := range w.pending.despawns {
		if from := w.origin.Of(e); from != nil {
			prefab := w.used[from.Prefab]
			prefab.alive--
			prefab.archetype.grow(-1)
			w.store.RemoveEntity(e)
		}
	}
	for _, draft := range w.pending.spawns {
		last = w.create(draft.prefab, w.pending.words[draft.start:])
	}
	w.pending.spawns = w.pending.spawns[:0]
	w.pending.words = w.pending.words[:0]
	w.pending.despawns = w.pending.despawns[:0]
	return last
}

// Reserve makes room for one or more entities of a prefab, so that spawning them later allocates nothing. It flushes.
func (c Commands) Reserve(prefab *Prefab, count int) {
	made := make([]Entity, count)
	c.world.createBlank(prefab, made)
	for _, e := range made {
		c.world.store.RemoveEntity(e)
	}
	c.Flush()
}

// createBlank fills a slice with new entities that have a prefab's components, all zero. It is quicker than making each alone.
func (w *World) createBlank(prefab *Prefab, into []Entity) {
	w.use(prefab)
	q := w.store.Batch().NewQ(len(into), prefab.ids...)
	for i := 0; q.Next(); i++ {
		into[i] = q.Entity()
	}
	w.followColumns(prefab, into[0])
}

func (w *World) create(prefab *Prefab, words []uint64) Entity {
	w.use(prefab)
	e := w.store.NewEntity(prefab.ids...)
	w.followColumns(prefab, e)
	w.furnish(e, prefab, words)
	return e
}

// furnish gives a blank entity its values, and counts it.
func (w *World) furnish(e Entity, prefab *Prefab, words []uint64) {
	for _, part := range prefab.parts {
		to := bytesAt(w.store.GetUnchecked(e, part.id), part.size)
		copy(to, bytesAt(addressOf(&words[part.start]), part.size))
	}
	w.origin.Of(e).Prefab = prefab.place
	*w.self.Of(e) = e
	prefab.alive++
	prefab.archetype.grow(1)
}

// use readies a prefab for its first spawn, unless it has had one.
func (w *World) use(prefab *Prefab) {
	if prefab.place >= 0 {
		return
	}
	prefab.place = int32(len(w.used))
	prefab.archetype = w.archetypeOf(prefab)
	w.used = append(w.used, prefab)
}

func (w *World) archetypeOf(prefab *Prefab) *archetype {
	mask := arche.All(prefab.ids...)
	for _, known := range w.archetypes {
		if known.mask == mask {
			return known
		}
	}
	added := &archetype{mask: mask, columns: make([]address, len(prefab.starts))}
	w.archetypes = append(w.archetypes, added)
	for _, selected := range w.filters {
		added.offer(selected)
	}
	return added
}
