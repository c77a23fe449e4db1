package ecs

import arche "github.com/mlange-42/arche/ecs"

// archetype is the entities that have just the same components.
type archetype struct {
	rows int
	// columns holds where arche keeps the first row of each component, by the type's number, or nil.
	columns []address
	mask    arche.Mask
	// among lists the selections that include them.
	among []*members
}

// grow counts entities in, or out if by is negative.
func (a *archetype) grow(by int) {
	a.rows += by
	for _, selected := range a.among {
		selected.count += by
	}
}

// offer adds the archetype to a selection, if it belongs there.
func (a *archetype) offer(selected *members) {
	if a.mask.Contains(&selected.mask) {
		a.among = append(a.among, selected)
		selected.archetypes = append(selected.archetypes, a)
		selected.count += a.rows
	}
}

// followColumns notes where a prefab's archetype lies now, since arche moves all its columns when it
// needs more room, and at no other time. So if one is in place, all are.
// The entity is the first of those that have been made and not yet counted.
func (w *World) followColumns(prefab *Prefab, next Entity) {
	a := prefab.archetype
	for _, part := range prefab.parts {
		first := firstRow(w.store.GetUnchecked(next, part.id), a.rows, part.size)
		if part.size > 0 && first == a.columns[part.number] {
			return
		}
		a.columns[part.number] = first
	}
}

// Blocks walks a filter one archetype at a time, for the few systems that touch every entity in
// every tick. [Read.All] hands over a whole column, so the loop makes no calls.
// It does not lock the world as a Query does: the loop must not Flush, which may move the columns.
type Blocks struct {
	world   *World
	present *archetype
	ahead   []*archetype
}

// Blocks starts a walk over the selected archetypes, in the order that Query visits them.
func (s selection) Blocks() Blocks { return Blocks{world: s.world, ahead: s.archetypes} }

// Next moves to the next archetype that has entities.
func (b *Blocks) Next() bool {
	for len(b.ahead) > 0 {
		b.present, b.ahead = b.ahead[0], b.ahead[1:]
		if b.present.rows > 0 {
			return true
		}
	}
	return false
}

// Prefab returns what the entity in one row of the present block was made from.
func (b *Blocks) Prefab(row int) *Prefab { return b.world.used[b.world.origin.All(b)[row].Prefab] }

// Entities returns the entities of the present block.
func (b *Blocks) Entities() []Entity { return b.world.self.All(b) }
