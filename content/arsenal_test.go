package content_test

import (
	"cmp"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ttyrant/app/script"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/game/figures"
	"ttyrant/internal/memo"
	"ttyrant/internal/must"
)

const (
	fire    = "+attack; -attack;"
	altFire = "+altattack; -altattack;"
)

// firingRange is a game under `sim`, with a weapon in hand.
type firingRange struct {
	*testing.T
	runner *script.Runner
	game.Status
}

func enterRange(t *testing.T, pack *content.Pack, weapon string) *firingRange {
	t.Helper()
	runner, err := script.New(pack, game.Options{Level: "range", Seed: 1}, io.Discard)
	must.Do(t, err)
	return (&firingRange{T: t, runner: runner}).run("give " + weapon)
}

func (r *firingRange) run(commands string) *firingRange {
	r.Helper()
	must.Do(r.T, r.runner.Run("", commands))
	r.Status = r.runner.Game().Status(0)
	// A live reload is a save and a load, so each trial also shows that nothing is lost in one.
	must.Do(r.T, r.runner.Game().Reload(r.runner.Game().Pack()))
	equal(r.T, "the hash once loaded", r.runner.Game().Status(0).Hash, r.Hash)
	return r
}

// wounds returns the health that each monster has lost. All here have 100.
func (r *firingRange) wounds() (lost []int32) {
	for _, monster := range r.Monsters {
		lost = append(lost, 100-monster.Health)
	}
	return lost
}

func (r *firingRange) wantWounds(why string, want ...int32) {
	r.Helper()
	equal(r.T, "wounds "+why, r.wounds(), want)
}

func (r *firingRange) want(what string, holds bool) {
	r.Helper()
	if !holds {
		r.Errorf("not so: %s\n%+v", what, r.Status)
	}
}

// gap returns the distance from the player to the first monster.
func (r *firingRange) gap() float64 {
	return math.Hypot(r.Monsters[0].X-r.Player.X, r.Monsters[0].Y-r.Player.Y)
}

// walker is a dummy that comes for the player, and can be shoved. The others stand their ground.
const walker = `
[monster.walker]
health = { max = 100, unscaled = true }
chase = { speed = 2 }

[monster.weakling]
health = { max = 10, unscaled = true }
chase = { speed = 0 }

[monster.thrower]
extends = "walker"
chase = { speed = 0 }
attacks = [{ weapon = "imp_fireball", rest = 0.5 }]
`

var arsenalTrials = map[string]func(*firingRange){
	"railgun": func(r *firingRange) {
		r.run("spawn dummy 3; spawn dummy 10; spawn dummy 22; spawn dummy 10 2;"+fire+"wait 1").wantWounds("in line, at once", 6, 6, 6, 0)
	},
	"grenade_launcher": func(r *firingRange) {
		r.run("teleport 45.5 24.5; spawn dummy 1 1.5;"+fire+"wait 115").wantWounds("before the fuse", 0)
		r.want("it outlasts the wall and the floor", r.Projectiles == 1)
		r.run("wait 10").wantWounds("after it", 4)
	},
	"homing_missile": func(r *firingRange) {
		r.run("spawn dummy 6 5;"+fire+"wait 120").wantWounds("far off the line", 4)
	},
	"cluster_bomb": func(r *firingRange) {
		r.run("spawn dummy 3; spawn dummy 3 2.4; spawn dummy 3 -2.4;"+fire+"wait 25").wantWounds("from the shell", 3, 0, 0)
		r.want("six bomblets fly", r.Projectiles == 6)
		r.run("wait 60").want("they reach past the shell's splash", r.wounds()[1] > 0 && r.wounds()[2] > 0)
	},
	"chain_lightning": func(r *firingRange) {
		r.run("spawn dummy 4; spawn dummy 4 3; spawn dummy 4 6; spawn dummy 4 9; spawn dummy 4 12; spawn dummy 4 15;" + fire + "wait 20")
		r.wantWounds("once each, for five", 2, 2, 2, 2, 2, 0)
	},
	"flamethrower": func(r *firingRange) {
		r.run("spawn dummy 2; spawn dummy 3; spawn dummy 8;"+fire+"wait 30").wantWounds("from the flame", 1, 1, 0)
		r.run("wait 300").wantWounds("from the burn", 7, 7, 0)
	},
	"freeze_gun": func(r *firingRange) {
		frozenAt := r.run("spawn walker 6;" + fire + "wait 40").gap()
		r.run("give pistol;"+fire+"wait 60").wantWounds("doubled on ice", 1+2)
		r.want("it comes no nearer", r.gap() >= frozenAt)
		r.run("wait 240").want("it thaws", r.gap() < frozenAt-1)
	},
	"proximity_mine": func(r *firingRange) {
		r.run(fire+"wait 1800").want("it waits", r.Projectiles == 1)
		r.run("spawn walker 9; face 3; give pistol;"+fire+"wait 60").wantWounds("while far", 0)
		r.run("wait 240").wantWounds("on walking by", 6)
		r.want("it is spent", r.Projectiles == 0)
	},
	"charge_cannon": func(r *firingRange) {
		r.run("spawn dummy 4; spawn dummy 6;"+fire+"wait 40").wantWounds("from a tap", 1, 0)
		r.run("+attack; wait 40").wantWounds("while held", 1, 0)
		r.run("-attack; wait 40").wantWounds("from half a charge", 1+3, 0)
		r.run("+attack; wait 80; -attack; wait 40").wantWounds("from a full one", 1+3+7, 7)
	},
	"burst_rifle": func(r *firingRange) {
		r.run("spawn dummy 20; +attack; wait 1").wantWounds("at first", 1)
		r.run("wait 120").wantWounds("from one pull", 3)
		r.want("each took a round", r.Player.Magazine == 15)
	},
	"minigun": func(r *firingRange) {
		early := r.run("+attack; wait 24").Shots
		spun := r.run("wait 60").Shots
		late := r.run("wait 24").Shots - spun
		r.want("it reaches 25 a second, from under half that", late == 10 && early <= 5)
	},
	"vampire_blade": func(r *firingRange) {
		r.run("hurt 5;"+fire+"wait 40").want("a miss heals nothing", r.Player.Health == 5)
		r.run("spawn dummy 1.3 0.5; spawn dummy 1.3 -0.5; spawn dummy 3;"+fire+"wait 1").wantWounds("within the swing", 2, 2, 0)
		r.want("it heals by half", r.Player.Health == 7)
	},
	"gravity_well": func(r *firingRange) {
		r.run("freeze; spawn walker 6 4; spawn walker 6 -4;"+fire+"wait 160").wantWounds("from the pull", 0, 0)
		r.want("they are drawn together", math.Abs(r.Monsters[0].Y-r.Monsters[1].Y) < 1.5)
		r.run("wait 70").wantWounds("from the collapse", 8, 8)
	},
	"ricochet_disc": func(r *firingRange) {
		r.run("teleport 44.5 24.5; spawn dummy 2; spawn dummy -5;"+fire+"wait 55").wantWounds("ahead, and behind off the wall", 3, 3)
	},
	"double_shotgun": func(r *firingRange) {
		r.run("spawn dummy 0.9;"+fire+"wait 1").wantWounds("point blank", 20)
		r.want("it kicks, and empties both barrels", r.gap() > 1.2 && r.Player.Magazine == 0)
		far := r.run("give double_shotgun; face 3; spawn dummy 5;" + fire + "wait 1").wounds()[1]
		r.want("only some pellets land from afar", far > 0 && far < 10)
	},
	"plasma_gun": func(r *firingRange) {
		jammed := r.run("+attack; wait 130").Shots
		r.want("it jams within two seconds", jammed > 10 && jammed < 20)
		r.run("wait 60").want("it stays jammed", r.Shots == jammed)
		r.run("wait 90").want("it recovers", r.Shots > jammed)
	},
	"remote_bomb": func(r *firingRange) {
		r.run("spawn dummy 3;"+fire+"wait 40; face 3; spawn dummy 3;"+fire+"wait 900").wantWounds("until the signal", 0, 0)
		r.run(altFire+"wait 3").wantWounds("on it", 6, 6)
		r.want("the signal is free", r.Player.Magazine == 2)
	},
	"gas_grenade": func(r *firingRange) {
		early := r.run("spawn dummy 7 1.2;" + fire + "wait 180").wounds()[0]
		late := r.run("wait 300").wounds()[0]
		r.want("the cloud lingers", early > 0 && late == 10 && late > early)
		r.run("wait 120").wantWounds("once it has cleared", late)
	},
	"boomerang": func(r *firingRange) {
		r.run("spawn dummy 3;"+fire+"wait 35").wantWounds("on the way out", 2)
		r.run("wait 50").wantWounds("on the way back", 4)
		r.want("it is caught", r.Projectiles == 0)
	},
	"vaulter": func(r *firingRange) {
		r.run("face 0 -2.5;" + fire + "wait 25")
		r.want("a shot at the feet lifts its owner, at a price", r.Player.Z > 1 && r.Player.X < 23.5 && r.Player.Health == 8)
		r.run("wait 60; give armor; face 0 -2.5;" + fire + "wait 25")
		r.want("armour takes the hit, and not the lift", r.Player.Z > 1 && r.Player.Health == 8)
		r.run("wait 60").want("they land", r.Player.Z == 0)
	},
	"storm_rifle": func(r *firingRange) {
		r.run("spawn dummy 5 2; spawn dummy 20;"+altFire+"wait 45").wantWounds("while the ball flies", 0, 0)
		r.run(fire+"wait 3").wantWounds("from the burst, with the beam stopped", 9, 0)
		r.want("the ball is gone", r.Projectiles == 0)
		r.run("wait 40; spawn dummy 5;"+altFire+"wait 60").wantWounds("from a ball alone", 9, 0, 3)
	},
	"thorn_gun": func(r *firingRange) {
		thorn := fire + "wait 25;"
		r.run("spawn dummy 3; spawn dummy 4 1;"+strings.Repeat(thorn, 6)).wantWounds("from six", 6, 0)
		r.run(thorn).wantWounds("from the seventh", 7+7, 7)
		r.run(strings.Repeat(thorn, 6)).wantWounds("as the count starts again", 14+6, 7)
		r.run("wait 200;"+thorn).wantWounds("once they have worn off", 21, 7)
	},
	"longshot": func(r *firingRange) {
		zoom := func() float64 { return r.runner.Scene().Camera.Zoom.Float() }
		r.run("spawn dummy 20;"+altFire+"wait 20").want("the scope is up", zoom() == 3)
		r.run(fire+"wait 70").wantWounds("in the chest", 3)
		r.run("face 0 0.035;"+fire+"wait 70").wantWounds("in the head", 3+9)
		r.run(altFire+"wait 20").want("it toggles", zoom() == 1)
		r.run(altFire+"wait 20; give pistol; wait 2").want("it goes with the weapon", zoom() == 1)
	},
	"beam_rider": func(r *firingRange) {
		r.run("spawn dummy 10 10; spawn dummy 14;"+fire+"wait 30; face 0.7854; wait 120").wantWounds("where the aim has moved to", 8, 0)
	},
	"waystone": func(r *firingRange) {
		r.run(fire+"wait 90; face 1.5708;"+fire+"wait 900").want("one stone waits, and nobody moves", r.Projectiles == 1 && r.Player.X == 24.5)
		r.run(altFire+"wait 5").want("it leads to the second", r.Player.Y > 29 && math.Abs(r.Player.X-24.5) < 0.1 && r.Projectiles == 0)
		at := r.Player.Y
		r.run("wait 60;"+altFire+"wait 5").want("with no stone, nothing happens", r.Player.Y == at)
	},
	"hoist": func(r *firingRange) {
		r.run("spawn barrel 6; spawn dummy 0 8;"+altFire+"wait 60; face 1.5708; wait 300").wantWounds("while it is held", 0)
		r.run(fire+"wait 60").wantWounds("from the throw, the crash and the blast", 3+1+4)
		r.want("its thrower is unhurt", r.Player.Health == 10 && r.Projectiles == 0)
		r.run(altFire+"wait 60").want("a monster stays put", r.gap() == 8)
	},
	"rime_gun": func(r *firingRange) {
		r.run("spawn weakling 1.5;"+altFire+"wait 40;"+strings.Repeat(fire+"wait 20;", 3)).want("it is not yet frozen", r.Monsters[0].State != "pain")
		r.run(fire+"wait 20").want("it freezes at half", r.Monsters[0].Health == 5 && r.Monsters[0].State == "pain")
		r.run(altFire+"wait 4").want("it shatters into shards", r.Kills == 1 && r.Projectiles == 8)
	},
	"dwindler": func(r *firingRange) {
		height := func() float64 { return r.runner.Scene().Billboards[len(r.runner.Scene().Billboards)-1].Height.Float() }
		r.run("spawn dummy 4;"+fire+"wait 60").wantWounds("from afar", 0)
		r.run("give pistol;"+fire+"wait 5").wantWounds("as a level shot goes over it", 0)
		r.run("+forward; wait 60; -forward").wantWounds("from one stomp", 16)
		r.run("wait 400").want("it has its height again", height() == 1)
	},
	"mirror_shield": func(r *firingRange) {
		r.run("spawn thrower 6; +attack; wait 200").want("the front is safe, and the thrower is hit", r.Player.Health == 10 && r.wounds()[0] > 0)
		r.run("-attack; wait 1; give mirror_shield; face 3.14; +attack; wait 120").want("the back is not", r.Player.Health < 10)
	},
	"hive_jar": func(r *firingRange) {
		r.run(fire+"wait 240").want("four keep by their owner, and do no harm", len(r.Monsters) == 4 && r.gap() < 3 && r.Player.Health == 10)
		r.run("give pistol; spawn dummy -5 3; wait 180").want("they bite an enemy", r.wounds()[4] >= 6)
		r.run("wait 400").want("they die, and are no kills", len(r.Monsters) == 1 && r.Kills == 0)
	},
	"snare": func(r *firingRange) {
		r.run("teleport 47.5 20; face 0.4;" + fire + "wait 40; teleport 47.5 30; face 0;" + fire + "wait 900; teleport 40 20.63")
		r.run("spawn dummy 6 1.5; wait 30").wantWounds("beside a beam", 0)
		r.run("spawn dummy 6; wait 30").wantWounds("across one, square to its wall", 6, 6)
		r.run("teleport 40 30; spawn dummy 6; wait 30").wantWounds("from the other, which waited", 6, 6, 6)
	},
	"spark_pistol": func(r *firingRange) {
		r.run("spawn dummy 4;"+fire+"wait 30").want("a tap takes one", r.Player.Magazine == 11)
		r.run("+attack; wait 70; -attack; wait 30").wantWounds("from the overcharge", 1+8)
		r.want("it is empty and hot", r.Player.Magazine == 0 && r.Player.Heat > 0.4)
		r.run("give spark_pistol;" + strings.Repeat(fire+"wait 20;", 8) + "+attack; wait 70; -attack; wait 30")
		r.want("four rounds are too few for one", r.Player.Magazine == 3)
	},
	"spark_rifle": func(r *firingRange) {
		r.run("give spark_pistol; wait 1").want("each brings its cells to the pool", r.Player.Reserve == 48)
		r.run(strings.Repeat(fire+"wait 20;", 5)+"reload; wait 90; weapon 6; wait 20").want("one's reload drains the other", r.Player.Weapon == "spark_rifle" && r.Player.Reserve == 43)
		r.run("give ammo; weapon spark_pistol; wait 20").want("one's box feeds the other", r.Player.Weapon == "spark_pistol" && r.Player.Reserve == 61)
	},
	"pump_gun": func(r *firingRange) {
		r.run(strings.Repeat(fire+"wait 50;", 4)+"reload; wait 60").want("two shells are in", r.Player.Magazine == 4 && r.Player.Reserve == 10)
		r.run(fire+"wait 120").want("a shot stops the reload", r.Player.Magazine == 3 && r.Player.Reserve == 10)
		r.run("reload; wait 120").want("left alone, it fills up", r.Player.Magazine == 6 && r.Player.Reserve == 7)
	},
	"sentry": func(r *firingRange) {
		r.run(fire + "wait 120; spawn dummy -4 3; spawn dummy -6 -4; wait 120")
		r.want("it shoots the nearest, unbidden", r.wounds()[0] >= 5 && r.wounds()[1] == 0)
		spent := r.run("wait 800").wounds()
		r.run("wait 120").wantWounds("after its time", spent...)
	},
}

func TestArsenal(t *testing.T) {
	pack, err := content.LoadText(walker, "arsenal")
	must.Do(t, err)
	ids := pack.Defines(0, "weapon")
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return weapon(t, pack, id).Slot == 0 })
	equal(t, "weapons", len(ids), len(arsenalTrials))
	var looks []c.Look
	var sounds []c.SoundID
	for _, id := range ids {
		t.Run(id, func(t *testing.T) {
			w := weapon(t, pack, id)
			look := c.Look{Sprite: w.Look.Sprite, Tint: w.Look.Tint}
			if slices.Contains(looks, look) || slices.Contains(sounds, w.Sound.Fire) {
				t.Error("it looks or sounds like another")
			}
			looks, sounds = append(looks, look), append(sounds, w.Sound.Fire)
			arsenalTrials[id](enterRange(t, pack, id))
		})
	}
}

func TestTheTutorialsWeaponsWorkFromAFile(t *testing.T) {
	dir := writeFiles(t, t.TempDir(), files{"railgun.toml": railgun, "grenade.toml": grenade})
	pack, err := content.Load(filepath.Join(dir, "railgun.toml"), filepath.Join(dir, "grenade.toml"))
	must.Do(t, err)
	arsenalTrials["railgun"](enterRange(t, pack, "railgun"))
	arsenalTrials["grenade_launcher"](enterRange(t, pack, "grenade_launcher"))
	enterRange(t, pack, "grenade_launcher").run("spawn dummy 3; spawn dummy 3 2;"+fire+"wait 30").wantWounds("from a strike and its burst", 8, 4)
}

func TestAReloadReachesWhatIsAlreadyInTheWorld(t *testing.T) {
	const slow = "[weapon.gun]\ntrigger = {}\nprojectile = { speed = 2 }\ndamage.amount = "
	r := enterRange(t, load(t, slow+"1"), "gun").run("spawn dummy 4;" + fire + "wait 30")
	// The new entries come first, so every ID moves.
	must.Do(t, r.runner.Game().Reload(load(t, grenade+slow+"7\n[monster.dummy]\nresist = ['cold']")))
	r.run("wait 120").wantWounds("from a shot that was in flight", 7)
	r.run(fire+"wait 120").wantWounds("from the weapon in hand", 14)
	must.Do(t, r.runner.Game().Reload(load(t, slow+"7\ndamage.type = 'cold'\n[monster.dummy]\nresist = ['cold']")))
	r.run(fire+"wait 120").wantWounds("on a monster that now resists", 14)
}

func TestNoArsenalWeaponOutclassesTheBaseGames(t *testing.T) {
	catalog, err := content.Inspect(content.Base(), content.Open("arsenal"))
	must.Do(t, err)
	meter := figures.NewMeter(catalog.Rules)
	measure := memo.Of(func(id string) map[string]string {
		values := map[string]string{}
		w := weapon(t, catalog.Pack, id)
		if w.Slot == 0 {
			return values
		}
		for _, f := range figures.Rates(w, meter.Shot(w.Shot).Damage) {
			values[strings.TrimSpace(f.Name)] = f.Value
		}
		return values
	})
	figure := func(id, name string) float64 {
		return must.Get(strconv.ParseFloat(cmp.Or(measure(id)[name], "0"), 64))
	}
	for _, name := range []string{"with reloads", "damage a box"} {
		best := figure("incinerator", name)
		for _, id := range catalog.Defines(0, "weapon") {
			limit := 1.4 * best
			if weapon(t, catalog.Pack, id).Found <= 2 {
				limit = 0.75 * best
			}
			if got := figure(id, name); got > limit || best == 0 {
				t.Errorf("%s: %s is %v, over %v", id, name, got, limit)
			}
		}
	}
}

func TestAWeaponCanBeNamedAsAShot(t *testing.T) {
	pack := load(t, "[weapon.a]\ntrigger = {}\nfuse.after = 0.5\non_end = [{ shot = 'b' }]\nalt = { signal.send = 'x' }\n"+
		"[weapon.b]\ntrigger = {}\nhitscan = {}\ndamage.amount = 7\nalt.shot = 'rocket'")
	r := enterRange(t, pack, "a")
	r.run("spawn dummy 4;"+fire+"wait 60").wantWounds("from an emitter", 7)
	r.run("give b;"+altFire+"wait 60").wantWounds("from a second fire", 7+4)
}
