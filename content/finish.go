package content

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	c "ttyrant/components"
	"ttyrant/content/form"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/tomltree"
	"ttyrant/world/rules"
)

// The endings of the ids of weapons' own shots. No id in data can hold a colon.
const (
	fireSuffix = ":fire"
	altSuffix  = ":alt"
)

// shot is an entry of Rules.Shots, with where it was written.
type shot struct {
	entry *entry
	node  *tomltree.Node
	// label is what messages call it.
	label string
}

// addWeaponShots gives each weapon's own shots their IDs, and reports whether there were enough.
// The first fires follow the [shot.*] tables in the weapons' order, which decodeName relies on.
func (l *loader) addWeaponShots() bool {
	r := l.pack.Rules
	l.shots = make([]shot, 1, len(r.Shots)+len(r.Weapons))
	for _, e := range l.tables["shot"].entries {
		l.shots = append(l.shots, shot{e, e.node, e.String()})
	}
	add := func(id string, s shot) c.ShotID {
		r.Shots, l.shots = append(r.Shots, rules.Shot{ID: id}), append(l.shots, s)
		return c.ShotID(len(r.Shots) - 1)
	}
	r.Shots = slices.Grow(r.Shots, len(r.Weapons))
	for _, e := range l.tables["weapon"].entries {
		r.Weapons[e.index].Shot = add(e.id+fireSuffix, shot{e, e.node, e.String()})
	}
	for _, e := range l.tables["weapon"].entries {
		if w := &r.Weapons[e.index]; w.Alt != nil && w.Alt.Shot == 0 {
			w.Alt.Shot = add(e.id+altSuffix, shot{e, e.node.Get("alt"), "the alt of " + e.String()})
		}
	}
	if len(r.Shots) > maxEntries {
		l.errors.at(l.shots[maxEntries].node.KeyAt, "there may be at most %d weapons, second fires and shots together", maxEntries)
		return false
	}
	return true
}

// finish supplies what data may leave out.
func (l *loader) finish() {
	r := l.pack.Rules
	l.nameEntries()
	var usual rules.Tuning
	if len(r.Tunings) > 1 {
		usual = r.Tunings[1]
	}
	l.finishWeapons(&usual)
	for _, e := range l.tables["shot"].entries {
		p := &r.Shots[e.index].Payload
		p.Look.Missile = cmp.Or(p.Look.Missile, p.Look.Sprite)
		finishPayload(p, e.node, &usual)
	}
	for _, e := range l.tables["monster"].entries {
		look := &r.Monsters[e.index].Look
		supply(&look.Sprite, usual.Unknown, e.node, "look", "sprite")
		supply(&look.Blood, usual.Look.Blood, e.node, "look", "blood")
		finishPhases(&r.Monsters[e.index], e.node)
	}
	for _, e := range l.tables["pickup"].entries {
		supply(&r.Pickups[e.index].Look.Sprite, usual.Unknown, e.node, "look", "sprite")
		supply(&r.Pickups[e.index].Sound.Pickup, usual.Sound.Pickup, e.node, "sound", "pickup")
	}
	for _, e := range l.tables["prop"].entries {
		supply(&r.Props[e.index].Look.Sprite, usual.Unknown, e.node, "look", "sprite")
	}
}

// supply gives a value a default if it is zero and its key was left out.
func supply[T comparable](value *T, otherwise T, node *tomltree.Node, keys ...string) {
	if node.Get(keys...) == nil {
		*value = cmp.Or(*value, otherwise)
	}
}

// nameEntries makes each missing name from its id: "grenade_launcher" gives "Grenade launcher".
func (l *loader) nameEntries() {
	for _, t := range l.tables {
		field := t.Item.Field("name")
		if field == nil || field.Kind != form.Text {
			continue
		}
		rows := reflect.ValueOf(l.pack.Rules).Elem().FieldByIndex(t.Index)
		for _, e := range t.entries {
			if name := rows.Index(e.index).FieldByIndex(field.Index); name.String() == "" {
				first, size := utf8.DecodeRuneInString(e.id)
				name.SetString(string(unicode.ToTitle(first)) + strings.ReplaceAll(e.id[size:], "_", " "))
			}
		}
	}
}

func (l *loader) finishWeapons(usual *rules.Tuning) {
	r := l.pack.Rules
	ofMonsters := map[c.WeaponID]bool{}
	for _, monster := range r.Monsters {
		for weapon := range monster.Weapons {
			ofMonsters[weapon] = true
		}
	}
	// The first weapon to use a sprite gives its pickup, light and sounds to later ones that use it.
	bySprite := map[c.SpriteID]*rules.Weapon{}
	for _, e := range l.tables["weapon"].entries {
		w := &r.Weapons[e.index]
		if ofMonsters[c.WeaponID(e.index)] && e.node.Get("slot") == nil && e.node.Get("found") == nil {
			w.Slot = 0
		}
		if w.Slot == 0 && e.node.Get("found") == nil {
			w.Found = 0
		}
		if w.Slot > 0 {
			supply(&w.Look.Sprite, usual.Look.Sprite, e.node, "look", "sprite")
			bySprite[w.Look.Sprite] = cmp.Or(bySprite[w.Look.Sprite], w)
			finishInHand(w, e.node, bySprite[w.Look.Sprite], usual)
		}
		if w.Ammo != nil && e.node.Get("ammo", "reserve_cap") == nil {
			w.Ammo.ReserveCap = max(w.Ammo.ReserveCap, w.Ammo.Reserve)
		}
		if w.Alt != nil && w.Alt.Fallback && w.Ammo != nil {
			w.Alt.Cost = min(w.Alt.Cost, w.Ammo.Magazine)
		}
		if alt := e.node.Get("alt"); w.Alt != nil && l.shots[w.Alt.Shot].node == alt {
			borrow(&w.Alt.Payload, alt, &w.Payload)
			finishPayload(&w.Alt.Payload, alt, usual)
			r.Shots[w.Alt.Shot].Payload = w.Alt.Payload
		}
		finishPayload(&w.Payload, e.node, usual)
		r.Shots[w.Shot].Payload = w.Payload
	}
}

func finishInHand(w *rules.Weapon, node *tomltree.Node, original *rules.Weapon, usual *rules.Tuning) {
	supply(&w.Look.Pickup, cmp.Or(original.Look.Pickup, usual.Look.Pickup), node, "look", "pickup")
	supply(&w.Sound.Fire, cmp.Or(original.Sound.Fire, usual.Sound.Fire), node, "sound", "fire")
	supply(&w.Sound.Pickup, cmp.Or(original.Sound.Pickup, usual.Sound.Pickup), node, "sound", "pickup")
	if w.Ammo != nil {
		supply(&w.Sound.Reload, cmp.Or(original.Sound.Reload, usual.Sound.Reload), node, "sound", "reload")
	}
	if w.Look.Tracer != c.NoTracer || node.Get("look", "tracer") == nil { // a blade has no muzzle
		supply(&w.Look.Light, cmp.Or(w.Look.Tint, original.Look.Light, usual.Look.Light), node, "look", "light")
	}
}

// borrow gives a second fire each key of its weapon's look and sound that it leaves out.
func borrow(alt *rules.Payload, node *tomltree.Node, weapon *rules.Payload) {
	shot := form.Tables().Field("shot").Item
	fillFrom(&alt.Look, weapon.Look, node.Get("look"), shot.Field("look").Form)
	fillFrom(&alt.Sound, weapon.Sound, node.Get("sound"), shot.Field("sound").Form)
}

// fillFrom gives a table another's value for each key that its node leaves out.
func fillFrom[T any](table *T, other T, node *tomltree.Node, f *form.Form) {
	to, from := reflect.ValueOf(table).Elem(), reflect.ValueOf(other)
	for _, field := range f.Fields {
		if node.Get(field.Key) == nil {
			to.FieldByIndex(field.Index).Set(from.FieldByIndex(field.Index))
		}
	}
}

// finishPhases gives each phase what it leaves out, from the phase before or the monster itself.
func finishPhases(m *rules.Monster, node *tomltree.Node) {
	if m.Phases == nil {
		return
	}
	before := c.Phase{
		Attacks: orZero(m.Attacks), Speed: orZero(m.Chase).Speed, Flank: orZero(m.Flank),
		KeepAway: orZero(m.KeepAway), Strafe: orZero(m.Strafe), Resist: orZero(m.Resist), Look: m.Look,
		Opens: orZero(m.Shield).Opens,
	}
	f := form.Tables().Field("monster").Item.Field("phases").Item
	for i, item := range node.Get("phases").Items {
		phase := &m.Phases[i]
		fillFrom(phase, before, item, f)
		fillFrom(&phase.Look, before.Look, item.Get("look"), f.Field("look").Form)
		// What begins a phase, and what happens as it begins, are its own.
		before = *phase
		before.Below, before.After, before.OnSignal, before.Holds = 0, 0, 0, false
		before.Send, before.Weapon = 0, 0
	}
}

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

// finishAims lets what goes for the aim point reach as far as data can say, since a short default would stop it in mid-air.
func finishAims(p *rules.Payload, node *tomltree.Node) {
	const farthest = 64 * fixed.One
	finishEmit := func(emit *c.Emit, node *tomltree.Node) {
		anchor, anchored := emit.Aim.Anchor()
		if node.Get("range") == nil && (emit.From == c.AtAim || anchored && anchor == c.AtAim) {
			emit.Range = farthest
		}
	}
	if p.Homing != nil && c.Anchor(p.Homing.Target) == c.AtAim && node.Get("homing", "range") == nil {
		p.Homing.Range = farthest
	}
	if p.Emit != nil {
		finishEmit(p.Emit, node.Get("emit"))
	}
	for _, list := range p.EmitLists() {
		for i, item := range node.Get(list.Key).Items {
			finishEmit(&list.Emits[i], item)
		}
	}
}

func finishPayload(p *rules.Payload, node *tomltree.Node, usual *rules.Tuning) {
	finishAims(p, node)
	if p.Hitscan != nil {
		supply(&p.Look.Tracer, c.BulletTracer, node, "look", "tracer")
	}
	if p.Projectile != nil || p.Look.Tracer == c.MissileTracer || p.Look.Tracer == c.FlameTracer {
		supply(&p.Look.Missile, usual.Look.Missile, node, "look", "missile")
	}
	if p.Projectile != nil && p.Projectile.Bounces > 0 {
		supply(&p.Sound.Bounce, usual.Sound.Bounce, node, "sound", "bounce")
	}
	if p.Fuse != nil && p.Fuse.After == 0 && node.Get("projectile", "life") == nil {
		staysPut := p.Projectile == nil || p.Projectile.Stick
		p.Fuse.Waits = p.Fuse.OnSignal != 0 || p.Fuse.Near > 0 && staysPut
	}
	if p.Splash == nil {
		return
	}
	if p.Damage != nil {
		supply(&p.Splash.Amount, p.Damage.Amount, node, "splash", "amount")
	}
	// A lone splash with a burst of its own may be a cloud or a field, which a bang would not suit.
	if lone := p.Hitscan == nil && p.Cone == nil && p.Projectile == nil; !lone || node.Get("look", "burst") == nil {
		supply(&p.Sound.End, usual.Sound.End, node, "sound", "end")
	}
	supply(&p.Look.Burst, usual.Look.Burst, node, "look", "burst")
}
