package content

import (
	"slices"
	"strings"

	"ttyrant/content/form"
	"ttyrant/internal/tomltree"
)

// The keys that every entry takes beside those of its form.
const (
	extendsKey = "extends"
	withoutKey = "without"
)

const altKey = "alt"

// keysOfAMap belong to the map that they were written for, so a level that gets a new one loses them.
var keysOfAMap = []string{"elevation", "timers", "checkpoints", "intro", "about"}

// resolve sets e.node: what e extends, with each of its definitions laid over it
// in turn. The chain is the entries that are waiting on e.
func (l *loader) resolve(e *entry, chain []string) {
	if e.node != nil {
		return
	}
	e.resolving, e.trusted = true, true
	node := l.inherited(e, append(chain, e.id))
	for i, d := range e.definitions {
		e.trusted = e.trusted && l.sources[d.source].trusted
		if d.without != nil {
			node = l.dropAll(node, d.without, e.table)
		}
		for _, earlier := range e.definitions[max(0, i-maxPatchesCompared):i] {
			if earlier.source > 0 {
				l.warnOfConflicts(earlier.node, d.node, e.table.Key+"."+e.id)
			}
		}
		if d.node.Get(altKey) != nil {
			node = l.dropFallback(node)
		}
		if e.table.Key == "level" && d.node.Get("map") != nil {
			for _, key := range keysOfAMap {
				node = l.drop(node, []string{key})
			}
		}
		if i > 0 && d.extends != nil && e.definitions[0].source == 0 {
			l.warnings.at(d.extends.At, "the game has a %v already, whose keys win over those that you extend; for a new one, choose another id", e)
		}
		node = l.overlay(node, d.node)
	}
	e.node, e.resolving = node, false
}

// inherited returns what e takes from the entry that it extends.
func (l *loader) inherited(e *entry, chain []string) *tomltree.Node {
	var extends *tomltree.Node
	for _, d := range e.definitions {
		if d.extends != nil {
			extends = d.extends
		}
	}
	if extends == nil {
		return &tomltree.Node{}
	}
	if extends.Kind != tomltree.String {
		l.errors.at(extends.At, "extends needs the id of one [%s.*] in quotes, not %s", e.table.Key, written(extends))
		return &tomltree.Node{Incomplete: true}
	}
	parent := l.lookUp(e.table, extends)
	if parent == nil {
		return &tomltree.Node{Incomplete: true}
	}
	if parent.resolving {
		l.errors.at(extends.At, "%v extends itself: %s", parent, describeCycle(chain[slices.Index(chain, parent.id):]))
		return &tomltree.Node{Incomplete: true}
	}
	l.resolve(parent, chain)
	e.parent, e.trusted = parent, parent.trusted
	node := l.dropFallback(parent.node).Clone()
	for _, field := range e.table.Item.Fields {
		if !field.Inherited {
			node.Delete(field.Key)
		}
	}
	return node
}

// dropFallback returns a weapon without its second fire, if that is marked as giving way.
func (l *loader) dropFallback(weapon *tomltree.Node) *tomltree.Node {
	if fallback := weapon.Get(altKey, "fallback"); fallback != nil && fallback.Value == "true" {
		return l.drop(weapon, []string{altKey})
	}
	return weapon
}

// describeCycle spells out a cycle of ids.
func describeCycle(ids []string) string {
	const most = 8
	if len(ids) > most {
		ids = append(slices.Clone(ids[:most]), "...")
	}
	return strings.Join(ids, " -> ") + " -> " + ids[0]
}

// overlay returns under with over laid on it: tables merge key by key, and
// anything else is replaced. Neither is changed.
func (l *loader) overlay(under, over *tomltree.Node) *tomltree.Node {
	if under == nil || over.Kind != tomltree.Table || len(under.Items) == 0 && !under.Incomplete {
		return over
	}
	l.work += len(under.Items)
	if l.work > maxWork {
		return over
	}
	merged := under.Clone()
	merged.Key, merged.KeyAt, merged.At = over.Key, over.KeyAt, over.At
	merged.Incomplete = under.Incomplete || over.Incomplete
	for _, member := range over.Items {
		merged.Set(l.overlay(under.Get(member.Key), member))
	}
	return merged
}

// dropAll returns a table less the keys that `without` lists.
func (l *loader) dropAll(node, without *tomltree.Node, t *table) *tomltree.Node {
	keys := without.Items
	if without.Kind != tomltree.List {
		keys = []*tomltree.Node{without}
	}
	for _, key := range keys {
		path := strings.Split(strings.ToLower(key.Value), ".")
		if key.Kind != tomltree.String {
			l.errors.at(key.At, `without needs a list of keys in quotes, such as ["hitscan", "look.tint"], not %s`, written(key))
			path = nil
		} else {
			path = l.checkPath(path, key, t)
		}
		if path == nil {
			node = node.Clone()
			node.Incomplete = true
		} else if l.work <= maxWork {
			node = l.drop(node, path)
		}
	}
	return node
}

// checkPath returns the keys that a dotted key of `without` names, or nil.
func (l *loader) checkPath(path []string, key *tomltree.Node, t *table) []string {
	f := t.Item
	for i, part := range path {
		if f.Kind == form.Map {
			return append(path[:i], strings.SplitN(key.Value, ".", i+1)[i])
		}
		field := f.Field(part)
		if field == nil {
			near := l.nearest(f.Type.String(), part, f.Keys())
			l.errors.at(key.At, "a %s has no key %.60q to go without%s", t.Key, key.Value, advice(near, f.Keys()))
			return nil
		}
		f = field.Form
	}
	return path
}

func (l *loader) drop(node *tomltree.Node, path []string) *tomltree.Node {
	if node.Get(path...) == nil {
		return node
	}
	l.work += len(node.Items)
	node = node.Clone()
	if len(path) == 1 {
		node.Delete(path[0])
	} else {
		node.Set(l.drop(node.Get(path[0]), path[1:]))
	}
	return node
}

// maxPatchesCompared is how many earlier patches of an entry each new one is compared with.
const maxPatchesCompared = 32

// warnOfConflicts warns of each value that two definitions both set.
func (l *loader) warnOfConflicts(earlier, later *tomltree.Node, path string) {
	if later.Kind != tomltree.Table {
		first, second := l.sources[l.origins[earlier.At.File].source], l.sources[l.origins[later.At.File].source]
		l.warnings.at(later.KeyAt, "%s is set by both %s (%s) and %s, which wins", path, first.Name, where(earlier.KeyAt), second.Name)
		return
	}
	for _, member := range later.Items {
		if other := earlier.Get(member.Key); other != nil && !l.warnings.full() {
			l.warnOfConflicts(other, member, path+"."+member.Key)
		}
	}
}
