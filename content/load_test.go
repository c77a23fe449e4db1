package content_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/form"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
)

const railgun = `[weapon.railgun]
name = "Railgun"
slot = 8
trigger = { mode = "press", cooldown = 1.2 }
ammo = { magazine = 3, reload = 2.0, reserve = 6, reserve_cap = 18, per_box = 3 }
hitscan = { range = 40, pierce = true }
damage = { amount = 6, type = "plasma" }
look = { sprite = "chaingun", tint = "#66ccff", tracer = "beam" }
`

const grenade = `[weapon.grenade_launcher]
extends = "rocket"
without = ["hitscan", "splash"]
projectile = { speed = 9, gravity = 6, bounces = 3 }
fuse = { after = 2.0 }
on_end = [{ shot = "grenade_blast", afresh = true }]

[shot.grenade_blast]
splash = { radius = 2.5 }
damage = { amount = 4, type = "ballistic" }
`

// gun begins the least weapon there can be.
const gun = "[weapon.gun]\ntrigger = {}\nhitscan = {}\ndamage = {}\n"

func load(t *testing.T, toml string) *content.Pack {
	t.Helper()
	pack, err := content.LoadText(toml)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func weapon(t *testing.T, pack *content.Pack, id string) *rules.Weapon {
	t.Helper()
	index, ok := rules.Find[c.WeaponID](pack.Rules, id)
	if !ok {
		t.Fatalf("no weapon %s", id)
	}
	return &pack.Rules.Weapons[index]
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func TestValuesAreConverted(t *testing.T) {
	pack := load(t, railgun)
	w := weapon(t, pack, "Railgun")
	equal(t, "cooldown", w.Trigger.Cooldown, 72*c.OneTick)
	equal(t, "ammo", *w.Ammo, c.Ammo{Magazine: 3, Reload: 120, Reserve: 6, ReserveCap: 18, PerBox: 3, Cost: 1})
	equal(t, "hitscan", *w.Hitscan, c.Hitscan{Range: fixed.Int(40), Width: fixed.Half, Pierce: true})
	equal(t, "type", rules.Name(pack.Rules, w.Damage.Type), "plasma")
	equal(t, "tint", w.Look.Tint, 0xff66ccff)
	equal(t, "tracer", w.Look.Tracer, c.BeamTracer)
	equal(t, "its shot", pack.Rules.Shots[w.Shot].Payload, w.Payload)
}

func TestTimersRoundUpAndPeriodsKeepFractions(t *testing.T) {
	for seconds, ticks := range map[string]c.Ticks{"0": 0, "0.001": 1, "0.07": 5, "0.1": 6, "1.1": 66, "8.05": 483, "1_0": 600, "0x2": 120, "1e1": 600} {
		equal(t, seconds, weapon(t, load(t, gun+"trigger.windup = "+seconds), "gun").Trigger.Windup, ticks)
	}
	equal(t, "0.06", weapon(t, load(t, gun+"trigger.cooldown = 0.06"), "gun").Trigger.Cooldown, c.Period(fixed.FromFloat(3.6)))
}

func TestExtendsInheritsAllButIdentity(t *testing.T) {
	pack := load(t, grenade)
	w, rocket := weapon(t, pack, "grenade_launcher"), weapon(t, pack, "rocket")
	equal(t, "identity", fmt.Sprint(w.Name, "/", w.About, "/", w.Slot, w.Found), "Grenade launcher//8 1")
	equal(t, "ammo", w.Ammo, rocket.Ammo)
	equal(t, "dropped", w.Hitscan == nil && w.Splash == nil, true)
	equal(t, "the parent keeps them", rocket.Hitscan != nil && rocket.Splash != nil, true)
	equal(t, "splash amount", pack.Rules.Shots[w.OnEnd[0].Shot].Splash.Amount, 4)
	equal(t, "unused emitter", w.OnEnd[1], c.Emit{})
}

func TestPatchesReachHeirsAndKeepIDs(t *testing.T) {
	pack := load(t, "[weapon.heir]\nextends = 'zeta'\n[weapon.zeta]\nextends = 'shotgun'\nwithout = ['look.shake', 'cone']\ncone = { targets = 9 }\n[weapon.shotgun]\ndamage.amount = 7")
	heir, shotgun := weapon(t, pack, "heir"), weapon(t, pack, "shotgun")
	equal(t, "amount", heir.Damage.Amount, 7)
	equal(t, "type", heir.Damage.Type, shotgun.Damage.Type)
	equal(t, "a cone dropped and given again", heir.Cone.Shares, [8]int32{})
	equal(t, "look", []any{heir.Look.Shake, heir.Look.Sprite}, []any{c.Ticks(0), shotgun.Look.Sprite})

	before := load(t, "").Rules.Names(reflect.TypeFor[c.WeaponID]())
	equal(t, "ids", pack.Rules.Names(reflect.TypeFor[c.WeaponID]()), append(before, "heir", "zeta"))
	equal(t, "defines", pack.Defines(0, "weapon"), []string{"heir", "zeta", "shotgun"})
}

func TestANewMapDropsWhatBelongedToTheOld(t *testing.T) {
	pack := load(t, "[level.slag_gate]\nwithout = ['messages', 'legend', 'overlay']\nmap = '''\n####\n#>X#\n####\n'''")
	id, _ := rules.Find[c.LevelID](pack.Rules, "slag_gate")
	level := pack.Rules.Levels[id]
	equal(t, "elevation and intro", level.Elevation+level.Intro, "")
	equal(t, "timers, checkpoints and warnings", len(level.Timers)+len(level.Checkpoints)+len(pack.Warnings), 0)
}

func TestANewThingUnderAnIDOfTheGamesIsAWarning(t *testing.T) {
	warnings := load(t, "[monster.watchdog]\nextends = 'hound'").Warnings
	if len(warnings) != 1 || !strings.Contains(warnings.Error(), "choose another id") {
		t.Errorf("got %v", warnings)
	}
}

func TestLaterModWinsWithAWarning(t *testing.T) {
	pack, err := content.Compile(content.Base(),
		content.FromText("first", "[weapon.pistol]\ndamage.amount = 2\nslot = 3"),
		content.FromText("second", "[weapon.pistol]\nabout = ''\ndamage = { amount = 5, pain = true }"))
	if err != nil {
		t.Fatal(err)
	}
	w := weapon(t, pack, "pistol")
	equal(t, "amount and slot", []int32{w.Damage.Amount, w.Slot}, []int32{5, 3})
	equal(t, "warnings", pack.Warnings.Error(), "second.toml:3:12: weapon.pistol.damage.amount is set by both first (first.toml:2:8) and second, which wins")
}

func TestLookAndSoundHaveDefaults(t *testing.T) {
	pack := load(t, gun+`
[weapon.borrower]
extends = "gun"
ammo = { reserve = 500 }
look = { sprite = "shotgun", tint = "#f00", tracer = "none" }
alt = { projectile = { bounces = 1 }, splash = { amount = 2 }, sound = { fire = "none" } }
[shot.lob]
projectile = {}
look = { sprite = "disc" }
[weapon.spit]
extends = "gun"
[monster.blob]
attacks = [{ weapon = "spit" }]
[pickup.pill]`)
	r := pack.Rules
	plain, borrower := weapon(t, pack, "gun"), weapon(t, pack, "borrower")
	alt := r.Shots[borrower.Alt.Shot]
	lob, _ := rules.Find[c.ShotID](r, "lob")
	sprites := func(ids ...c.SpriteID) (names []string) {
		for _, id := range ids {
			names = append(names, rules.Name(r, id))
		}
		return names
	}
	equal(t, "sprites", sprites(plain.Look.Sprite, plain.Look.Pickup, borrower.Look.Pickup, alt.Look.Missile, alt.Look.Burst, r.Shots[lob].Look.Missile),
		[]string{"pistol", "pistol_pickup", "shotgun_pickup", "orb", "explosion", "disc"})
	equal(t, "unknown things", sprites(r.Monsters[len(r.Monsters)-1].Look.Sprite, r.Pickups[len(r.Pickups)-1].Look.Sprite), []string{"dummy", "dummy"})
	for i, id := range []c.SoundID{plain.Sound.Fire, borrower.Sound.Fire, borrower.Sound.Reload, alt.Sound.Fire, alt.Sound.Bounce, alt.Sound.End} {
		equal(t, "sound", rules.Name(r, id), []string{"pistol_fire", "shotgun_fire", "shotgun_reload", "", "bounce", "explosion"}[i])
	}
	equal(t, "tracers", []c.TracerStyle{plain.Look.Tracer, borrower.Look.Tracer}, []c.TracerStyle{c.BulletTracer, c.NoTracer})
	equal(t, "the alt's tint", alt.Look.Tint, 0xffff0000)
	equal(t, "reserve cap", borrower.Ammo.ReserveCap, 500)
	equal(t, "a monster's weapon's slot", weapon(t, pack, "spit").Slot, 0)
	equal(t, "a monster's health", r.Monsters[len(r.Monsters)-1].Health.Max, 3)
}

func TestDigestFollowsGameplayOnly(t *testing.T) {
	digest := load(t, railgun).Parts().DigestOfAll()
	for _, cosmetic := range []string{
		railgun + "about = 'Zap.'\nsound.fire = 'beep'",
		strings.ReplaceAll(railgun, "#66ccff", "#123456"),
		railgun + "[sound.new]\nlayers = [{}]\n[theme.foundry]\nfog = '#123456'\n[level.range]\nname = 'Hall'",
	} {
		equal(t, cosmetic, load(t, cosmetic).Parts().DigestOfAll(), digest)
	}
	seen := []string{digest}
	for _, change := range [][2]string{{"1.2", "1.21"}, {"plasma", "plasm"}, {"true", "false"}, {"weapon.railgun", "weapon.rail"}, {"slot = 8", "heat = {}"}} {
		other := load(t, strings.ReplaceAll(railgun, change[0], change[1])).Parts().DigestOfAll()
		if slices.Contains(seen, other) {
			t.Errorf("%v leaves the digest as it was", change)
		}
		seen = append(seen, other)
	}
}

func TestDescribeGivesOrigins(t *testing.T) {
	catalog, err := content.Inspect(content.Base(), content.FromText("mod", grenade+railgun))
	if err != nil {
		t.Fatal(err)
	}
	described, err := catalog.Describe("grenade_launcher")
	if err != nil || len(described) != 2 || described[1].ID != "grenade_blast" {
		t.Fatal(described, err)
	}
	values := map[string]string{}
	for _, v := range described[0].Values {
		values[v.Key] = v.Text + " " + v.Origin
	}
	equal(t, "own", values["projectile.speed"], "9 mod.toml:4")
	equal(t, "in a list", values["on_end.1.shot"], `"grenade_blast" mod.toml:6`)
	equal(t, "default", values["projectile.life"], "10 default")
	if v := values["damage.amount"]; !strings.HasPrefix(v, "4 base") || !strings.HasSuffix(v, ", from rocket") {
		t.Errorf("inherited = %q", v)
	}
	_, err = catalog.Describe("railgum")
	equal(t, "slip", strings.Contains(fmt.Sprint(err), `"railgun"`), true)
	_, err = catalog.Describe("sentry")
	equal(t, "elsewhere", strings.Contains(fmt.Sprint(err), "--mod arsenal"), true)
}

func TestEverythingCanBeDescribed(t *testing.T) {
	catalog, err := content.Inspect(content.Base(), content.Open("arsenal"))
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range form.Tables().Keys() {
		ids, _ := catalog.IDs(table)
		for _, id := range ids {
			if described, err := catalog.Describe(table + "." + id); err != nil || len(described[0].Values) == 0 {
				t.Errorf("%s.%s: %v %v", table, id, described, err)
			}
		}
	}
}
