package shared

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/world/rules"
)

// variant is one of the entities that an entry of content can give rise to.
type variant uint8

const (
	itself variant = iota
	asCorpse
	asDrawn
	asItem
	asStatus
	variants
)

// prefixes begin the names by which saves know each variant.
var prefixes = [variants]string{"", "corpse:", "drawn:", "item:", "status:"}

// Unaffected is the Condition of a body with no status.
var Unaffected = c.Condition{
	Speed: fixed.One, Damage: fixed.One, Boost: fixed.One, Vulnerability: fixed.One,
	Scale: fixed.One, Zoom: fixed.One, Spread: fixed.One,
}

// The state that each sort of entity starts with. Systems add more with plugin.Needs.
var (
	placed   = []ecs.Component{ecs.With(c.Position{}), ecs.With(c.Altitude{})}
	mortal   = slices.Concat(placed, []ecs.Component{ecs.With(c.Life{}), ecs.With(Unaffected), ecs.With(c.Appearance{})})
	creature = slices.Concat(mortal, []ecs.Component{ecs.With(c.Velocity{}), ecs.With(c.Facing{})})

	playerState  = slices.Concat(creature, onTeam(c.PlayerTeam), []ecs.Component{ecs.With(c.Player{}), ecs.With(c.Intent{}), ecs.With(c.Tally{})})
	monsterState = slices.Concat(creature, onTeam(c.MonsterTeam), []ecs.Component{ecs.With(c.Brain{}), ecs.With(c.Origin{})})
	propState    = slices.Concat(placed, []ecs.Component{ecs.With(c.Prop{})})
	itemState    = slices.Concat(placed, []ecs.Component{ecs.With(c.Item{})})
	shotState    = []ecs.Component{ecs.With(c.Position{}), ecs.With(c.Shot{})}
	corpseState  = slices.Concat(placed, []ecs.Component{ecs.With(c.Facing{}), ecs.With(c.Corpse{}), ecs.With(c.Origin{}), ecs.With(c.Expiry{})})
	carriedState = []ecs.Component{ecs.With(c.Weapon{}), ecs.With(c.Carried{})}
	drawnState   = []ecs.Component{ecs.With(c.Weapon{}), ecs.With(c.Drawn{})}
	statusState  = []ecs.Component{ecs.With(c.Affliction{})}
)

func onTeam(team c.Team) []ecs.Component { return []ecs.Component{ecs.With(c.Allegiance{Team: team})} }

// Prefabs makes the prefabs of the content as they are needed.
type Prefabs struct {
	ecs.Helper
	commands     ecs.Commands
	rules        *rules.Rules
	setup        *Setup
	declarations *plugin.Declarations

	fixed map[string]*ecs.Prefab
	ids   map[reflect.Type]map[string]int64
	// built is indexed by the variant, the place of the table in tables, and the ID.
	built [variants][len(tables)][]*ecs.Prefab
}

// tables lists those whose entries are entities, in the order of the fields of a Kind.
var tables = [...]rules.Table{rules.PlayerTable, rules.MonsterTable, rules.PickupTable, rules.PropTable, rules.WeaponTable, rules.ShotTable}

// Declare implements plugin.Declarer.
func (*Prefabs) Declare(d *plugin.Declarations) {
	for _, entry := range []reflect.Type{
		reflect.TypeFor[rules.Player](), reflect.TypeFor[rules.Monster](), reflect.TypeFor[rules.Pickup](),
		reflect.TypeFor[rules.Prop](), reflect.TypeFor[rules.Payload](),
	} {
		for _, field := range rules.ComponentFields(entry) {
			d.Roles[field.Type] = ecs.Data
		}
	}
	for _, data := range append(weaponData(&rules.Weapon{Ammo: &c.Ammo{}, Heat: &c.Heat{}}), ecs.With(c.Kind{})) {
		d.Roles[data.Type()] = ecs.Data
	}
	d.Provide(slices.Concat(playerState, monsterState, propState, itemState, shotState, corpseState, carriedState, drawnState, statusState)...)
}

// Init implements ecs.Initializer.
func (p *Prefabs) Init() {
	p.fixed = map[string]*ecs.Prefab{}
	p.ids = map[reflect.Type]map[string]int64{}
	for _, declared := range p.declarations.Prefabs {
		prefab := p.commands.NewPrefab(declared.Name, declared.Components...)
		if declared.Transient {
			prefab.MakeTransient()
		}
		p.fixed[declared.Name] = prefab
	}
}

// Of returns the prefab of an entry itself. A weapon's is the one that a player carries.
func (p *Prefabs) Of(kind c.Kind) *ecs.Prefab { return p.get(itself, kind) }

// Shot returns the prefab of a shot.
func (p *Prefabs) Shot(id c.ShotID) *ecs.Prefab { return p.get(itself, c.Kind{Shot: id}) }

// Corpse returns the prefab of what is left of a monster or a prop.
func (p *Prefabs) Corpse(kind c.Kind) *ecs.Prefab { return p.get(asCorpse, kind) }

// Drawn returns the prefab of a weapon in a monster's hands.
func (p *Prefabs) Drawn(id c.WeaponID) *ecs.Prefab { return p.get(asDrawn, c.Kind{Weapon: id}) }

// Item returns the prefab of a pickup or a weapon on the floor.
func (p *Prefabs) Item(kind c.Kind) *ecs.Prefab {
	if kind.Weapon != 0 {
		return p.get(asItem, kind)
	}
	return p.get(itself, kind)
}

// Status returns the prefab of the status that a shot or a pickup gives.
func (p *Prefabs) Status(source c.Kind) *ecs.Prefab { return p.get(asStatus, source) }

// Named returns a prefab that a system has declared, or one by the name that saves know it by.
// It returns nil if there is none.
func (p *Prefabs) Named(name string) *ecs.Prefab {
	if prefab := p.fixed[name]; prefab != nil {
		return prefab
	}
	variant := itself
	for other := asCorpse; other < variants; other++ {
		if strings.HasPrefix(name, prefixes[other]) {
			variant = other
		}
	}
	table, id, _ := strings.Cut(strings.TrimPrefix(name, prefixes[variant]), ":")
	kind := p.find(rules.Table(table), id)
	if kind == (c.Kind{}) || variant == asStatus && p.statusOf(kind) == nil {
		return nil
	}
	return p.get(variant, kind)
}

// Passing reports whether the entities of the prefab with this name would soon be gone, or are dead.
func Passing(name string) bool {
	return slices.ContainsFunc([]string{prefixes[asCorpse], prefixes[asDrawn], prefixes[asStatus], "shot:"}, func(prefix string) bool {
		return strings.HasPrefix(name, prefix)
	})
}

func (p *Prefabs) find(table rules.Table, id string) (kind c.Kind) {
	switch table {
	case rules.PlayerTable:
		kind.Player = findID[c.PlayerID](p, id)
	case rules.MonsterTable:
		kind.Monster = findID[c.MonsterID](p, id)
	case rules.PickupTable:
		kind.Pickup = findID[c.PickupID](p, id)
	case rules.PropTable:
		kind.Prop = findID[c.PropID](p, id)
	case rules.WeaponTable:
		kind.Weapon = findID[c.WeaponID](p, id)
	case rules.ShotTable:
		kind.Shot = findID[c.ShotID](p, id)
	}
	return kind
}

// findID is [rules.Find] without its search, as a save may name every entry of a large table.
func findID[ID ~uint16](p *Prefabs, name string) ID {
	of := reflect.TypeFor[ID]()
	if p.ids[of] == nil {
		p.ids[of] = p.rules.IDs(of)
	}
	return ID(p.ids[of][strings.ToLower(name)])
}

func (p *Prefabs) get(variant variant, kind c.Kind) *ecs.Prefab {
	ids := [len(tables)]int{int(kind.Player), int(kind.Monster), int(kind.Pickup), int(kind.Prop), int(kind.Weapon), int(kind.Shot)}
	table := 0
	for table < len(tables)-1 && ids[table] == 0 {
		table++
	}
	built, id := &p.built[variant][table], ids[table]
	for len(*built) <= id {
		*built = append(*built, nil)
	}
	if (*built)[id] == nil {
		(*built)[id] = p.build(variant, tables[table], kind)
	}
	return (*built)[id]
}

func (p *Prefabs) build(variant variant, table rules.Table, kind c.Kind) *ecs.Prefab {
	id, components, extras := p.entry(table, kind)
	switch variant {
	case asCorpse:
		components = corpseState
	case asDrawn:
		components = append(slices.Clone(drawnState), ecs.With(firesOf(&p.rules.Weapons[kind.Weapon], nil)))
	case asItem:
		components = append(slices.Clone(itemState), ecs.With(p.rules.Weapons[kind.Weapon].Sound))
	case asStatus:
		components = append(slices.Clone(statusState), ecs.With(*p.statusOf(kind)))
	}
	prefab := p.commands.NewPrefab(prefixes[variant]+string(table)+":"+id, components...)
	prefab.Add(ecs.With(kind))
	if variant != itself {
		return prefab
	}
	for _, key := range p.declarations.Keys {
		if value, given := extras[key.Type.Name()]; given {
			prefab.Add(reflect.ValueOf(value).Elem())
		}
	}
	for _, need := range p.declarations.Needs {
		applies := (need.Tables == nil || slices.Contains(need.Tables, table)) && (p.setup.Shared || !need.OnlyShared)
		if applies && prefab.Has(need.Data) {
			prefab.Add(reflect.Zero(need.State))
		}
	}
	return prefab
}

// entry returns an entry's id, its entity's state and data, and its values for the keys that systems add.
func (p *Prefabs) entry(table rules.Table, kind c.Kind) (id string, components []ecs.Component, extras rules.Extras) {
	switch table {
	case rules.PlayerTable:
		player := &p.rules.Players[kind.Player]
		return player.ID, withData(playerState, player), player.Extras
	case rules.MonsterTable:
		monster := &p.rules.Monsters[kind.Monster]
		return monster.ID, withData(monsterState, monster), monster.Extras
	case rules.PickupTable:
		pickup := &p.rules.Pickups[kind.Pickup]
		return pickup.ID, withData(itemState, pickup), pickup.Extras
	case rules.PropTable:
		prop := &p.rules.Props[kind.Prop]
		if prop.Body != nil && prop.Health != nil {
			return prop.ID, withData(slices.Concat(propState, mortal), prop), prop.Extras
		}
		return prop.ID, withData(propState, prop), prop.Extras
	case rules.WeaponTable:
		weapon := &p.rules.Weapons[kind.Weapon]
		return weapon.ID, slices.Concat(carriedState, weaponData(weapon)), weapon.Extras
	}
	// Every shot has an Emit, if only an empty one, so that pellets share an archetype with single shots.
	shot := &p.rules.Shots[kind.Shot]
	return shot.ID, append(withData(shotState, &shot.Payload), ecs.With(c.Emit{})), shot.ShotExtras
}

// withData returns some state, and each component that an entry has.
func withData[Entry any](state []ecs.Component, entry *Entry) []ecs.Component {
	components := slices.Clone(state)
	for _, field := range rules.ComponentFields(reflect.TypeFor[Entry]()) {
		value := reflect.Indirect(reflect.ValueOf(entry).Elem().FieldByIndex(field.Index))
		if value.IsValid() {
			components = append(components, value)
		}
	}
	return components
}

func weaponData(weapon *rules.Weapon) []ecs.Component {
	data := []ecs.Component{ecs.With(firesOf(weapon, weapon.Ammo)), ecs.With(c.Slot{Digit: weapon.Slot})}
	if weapon.Ammo != nil {
		data = append(data, ecs.With(*weapon.Ammo))
	}
	if weapon.Heat != nil {
		data = append(data, ecs.With(*weapon.Heat))
	}
	return data
}

// firesOf puts a weapon's main and second fire in one form. Without ammo, both are free.
func firesOf(weapon *rules.Weapon, ammo *c.Ammo) c.Fires {
	second := cmp.Or(weapon.Alt, &rules.Alt{})
	fires := c.Fires{{Trigger: weapon.Trigger, Shot: weapon.Shot}, {Trigger: second.Trigger, Shot: second.Shot}}
	if ammo != nil {
		fires[0].Cost, fires[1].Cost = ammo.Cost, second.Cost
		return fires
	}
	for i := range fires {
		for j := range fires[i].Trigger.Stages {
			fires[i].Trigger.Stages[j].Cost = 0
		}
	}
	return fires
}

func (p *Prefabs) statusOf(source c.Kind) *c.Status {
	return cmp.Or(p.rules.Shots[source.Shot].Status, p.rules.Pickups[source.Pickup].Status)
}
