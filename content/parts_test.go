package content_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"ttyrant/content"
	"ttyrant/internal/must"
)

func TestTheRecipesOfThePartsPageWork(t *testing.T) {
	page := must.Get(os.ReadFile("../docs/weapon-parts.md"))
	recipes := walker
	for _, block := range regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllSubmatch(page, -1) {
		recipes += string(block[1])
	}
	pack := load(t, recipes)

	r := enterRange(t, pack, "stiletto").run("spawn dummy 1;" + fire + "wait 40")
	r.wantWounds("from the front", 1)
	r.run("teleport 26.5 24.5; face 3.1416;"+fire+"wait 5").wantWounds("from behind", 1+21)

	r = enterRange(t, pack, "grapple").run(fire + "wait 90")
	r.want("a miss pulls nobody", r.Player.X == 24.5)
	r.run("spawn dummy 10;"+fire+"wait 90").want("a hit reels the owner in", r.gap() < 1)

	enterRange(t, pack, "skyfall").run("spawn dummy 15; spawn dummy 15 2; spawn dummy 3 2;"+fire+"wait 100").wantWounds("at the aim point", 10, 10, 0)

	r = enterRange(t, pack, "selector").run("spawn dummy 2; wait 1;" + fire + "wait 30")
	r.wantWounds("from a round", 2)
	r.run(altFire+"wait 40;"+fire+"wait 30").wantWounds("from a slug", 2+3)

	r = enterRange(t, pack, "reaper").run(fire + "wait 60")
	r.want("a miss is free", r.Player.Magazine == 6)
	r.run("spawn imp 1;"+fire+"wait 60").want("a small victim costs one", len(r.Monsters) == 0 && r.Player.Magazine == 5)
	r.run("spawn dummy 1;"+fire+"wait 60").want("a large one costs three", r.wounds()[0] == 50 && r.Player.Magazine == 2)
	r.run(fire+"wait 60").want("two are not enough", r.wounds()[0] == 50 && r.Player.Magazine == 2)
}

func TestRoundsChangeTheMagazineOfTheWeaponThatFired(t *testing.T) {
	pack := load(t, `
[weapon.thrifty]
trigger = {}
ammo = { magazine = 5 }
projectile = { speed = 5, life = 2 }
on_hit = [{ shot = "refund" }]
[shot.refund]
rounds = { amount = 3 }

[weapon.leaky]
trigger = { burst = 3 }
ammo = { magazine = 5, reserve = 0 }
hitscan = {}
damage = { amount = 1 }
rounds = { amount = -9 }
`)
	r := enterRange(t, pack, "thrifty").run(fire + "wait 130")
	r.want("a miss costs", r.Player.Magazine == 4)
	r.run("spawn dummy 4;" + fire + "wait 2; give leaky; wait 90; weapon thrifty; wait 1")
	r.want("a hit fills the weapon that was put away, and no more", r.Player.Weapon == "thrifty" && r.Player.Magazine == 5)

	r = enterRange(t, pack, "leaky").run("spawn dummy 2;" + fire + "wait 30")
	r.want("the burst stops at empty", r.wounds()[0] == 1 && r.Player.Magazine == 0)
}

func TestMaxHealthIsKnownOfTheDead(t *testing.T) {
	pack := load(t, `
[monster.frail]
extends = "dummy"
health = { max = 5 }
on_death = [{ shot = "prize", when = { max_health = 6 } }]
[monster.stout]
extends = "frail"
health = { max = 6 }
[shot.prize]
summon = { pickup = "ammo" }

[weapon.culler]
trigger = {}
ammo = { magazine = 9, cost = 0 }
hitscan = {}
damage = { amount = 50 }
on_hit = [{ shot = "toll", when = { max_health = 6 } }]
[shot.toll]
rounds = { amount = -2 }
`)
	r := enterRange(t, pack, "culler")
	lying := len(r.Pickups)
	r.run("spawn frail 4;"+fire+"wait 60").want("5 is too little", len(r.Monsters) == 0 && r.Player.Magazine == 9 && len(r.Pickups) == lying)
	r.run("spawn stout 4;"+fire+"wait 60").want("6 is enough", len(r.Monsters) == 0 && r.Player.Magazine == 7 && len(r.Pickups) == lying+1)
}

func TestATriggerHoldsEightStages(t *testing.T) {
	stages := ""
	for n := 1; n <= 8; n++ {
		stages += fmt.Sprintf("{ after = %d, cost = %[1]d, shot = 'pistol' },", n)
	}
	pack := load(t, "[weapon.loader]\nammo = { magazine = 20 }\ntrigger = { mode = 'release', stages = ["+stages+"] }")
	for n := int32(1); n <= 8; n++ {
		r := enterRange(t, pack, "loader").run(fmt.Sprintf("+attack; wait %d; -attack; wait 5", 60*n+10))
		equal(t, "the rounds left", r.Player.Magazine, 20-n)
	}
}

func TestASignalEndsFusesFromOnStartButNotFromOnEnd(t *testing.T) {
	for list, left := range map[string]int{"on_start": 0, "on_end": 1} {
		pack := load(t, `
[shot.marker]
projectile = { speed = 0 }
fuse = { on_signal = "next" }
[weapon.placer]
trigger = {}
signal = { send = "next", to = "owner" }
`+list+` = [{ shot = "marker" }]`)
		r := enterRange(t, pack, "placer").run(fire + "wait 40;" + fire + "wait 40")
		equal(t, "the markers left by "+list, r.Projectiles, left)
	}
}

func TestEachBaseWeaponHasASecondFire(t *testing.T) {
	pack := load(t, walker)
	for id, trial := range map[string]func(*firingRange){
		"pistol": func(r *firingRange) {
			r.run("spawn dummy 18;"+altFire+"wait 60").wantWounds("in the chest", 2)
			r.run("face 0 0.035;"+altFire+"wait 60").wantWounds("in the head", 2+5)
		},
		"shotgun": func(r *firingRange) {
			r.run("spawn thrower 2; freeze;"+altFire+"wait 60").want("it throws", r.gap() > 5 && r.wounds()[0] == 1)
			r.run("teleport 45 24.5; spawn thrower 2;"+altFire+"wait 5").wantWounds("against a wall", 1, 5)
		},
		"chaingun": func(r *firingRange) {
			r.run("spawn thrower 9; +altattack; wait 115; -altattack; give chaingun; +altattack; wait 115")
			r.want("no fireball arrives", r.Player.Health == 10 && r.wounds()[0] == 0)
			r.run("-altattack; wait 240").want("without it they do", r.Player.Health < 10)
		},
		"chainsaw": func(r *firingRange) {
			r.run("spawn thrower 3")
			for range 200 {
				if r.run("wait 1").Projectiles > 0 {
					break
				}
			}
			r.run("wait 10;"+altFire+"wait 25").want("the fireball goes home", r.Player.Health == 10 && r.wounds()[0] > 0)
		},
		"bfg": func(r *firingRange) {
			r.run("spawn dummy 6 2;"+altFire+"wait 260").want("it lashes what it passes", r.wounds()[0] >= 10)
		},
		"incinerator": func(r *firingRange) {
			r.run("spawn dummy 4; spawn dummy 4 1.5; +altattack; wait 50").want("two gobs burn one body", r.wounds()[0] >= 2 && r.wounds()[1] == 0)
			r.run("-altattack; wait 30").want("the third explodes", r.wounds()[1] == 5)
		},
		"rocket": func(r *firingRange) {
			r.run("spawn dummy 8 8;"+altFire+"wait 20; face 0.7854; wait 120").wantWounds("where the aim has moved to", 5)
		},
	} {
		t.Run(id, func(t *testing.T) { trial(enterRange(t, pack, id)) })
	}
}

func TestTheBaseSecondFiresGiveWayToAMods(t *testing.T) {
	pack := load(t, `
[weapon.copy]
extends = "chaingun"
[weapon.shotgun.alt]
hitscan = {}
damage.amount = 7
[weapon.pistol]
ammo.magazine = 1
[weapon.heir]
extends = "pistol"
alt = { splash.amount = 1 }
[weapon.grandchild]
extends = "heir"
`)
	enterRange(t, pack, "copy").run("spawn dummy 2;"+altFire+"wait 30").wantWounds("from one that extends", 0)
	enterRange(t, pack, "shotgun").run("spawn dummy 8;"+altFire+"wait 30").wantWounds("from a patch", 7)
	enterRange(t, pack, "pistol").run("spawn dummy 8;"+altFire+"wait 30").wantWounds("from a small magazine", 2)
	enterRange(t, pack, "grandchild").run("spawn dummy 1;"+altFire+"wait 30").wantWounds("from a mod's own, inherited", 1)
}

func TestHealingCharmingAndSeekingTheMarked(t *testing.T) {
	pack := load(t, walker+`
[weapon.syringe]
trigger = {}
direct.on = "owner"
heal.amount = 3
[weapon.siren]
trigger = {}
hitscan = {}
status = { charm = true, duration = 5 }
[weapon.tagger]
trigger = {}
projectile = {}
homing = { status = "tag", turn_rate = 20 }
damage = {}
alt = { hitscan = {}, status = { name = "tag" } }
`)
	r := enterRange(t, pack, "syringe").run("hurt 5;" + fire + "wait 2")
	r.want("it heals, even just after a wound", r.Player.Health == 8)

	r = enterRange(t, pack, "siren").run("spawn thrower 4; spawn dummy 6 2;" + fire + "wait 280")
	r.want("it fights for the player", r.wounds()[1] > 0 && r.Player.Health == 10)

	r = enterRange(t, pack, "tagger").run("spawn dummy 7; spawn dummy 0 3;" + altFire + "wait 40; face 1.2;")
	r.run(fire+"wait 90").wantWounds("past a nearer one", 1, 0)
}

func TestTheWardenFightsInThreePhases(t *testing.T) {
	pack := must.Get(content.LoadText(`
[weapon.third]
trigger = { cooldown = 0.1 }
hitscan = { range = 40, pierce = true }
damage.amount = 21
[level.lair]
exit_on = "warden_rages"
map = '''
###############
#>.........W..#
#.............#
###############
'''
legend.W = { monster = "warden" }
`, "arsenal"))
	equal(t, "levels that cannot be won", len(pack.Unwinnable), 0)
	r := enterRange(t, pack, "third").run("god; spawn warden 12; wait 400")
	r.want("it stands off alone", len(r.Monsters) == 1 && r.gap() > 6)
	r.run(fire+"wait 5").want("it calls for help", len(r.Monsters) == 4)
	most := 0
	for range 30 {
		most = max(most, r.run("wait 10").Projectiles)
	}
	r.want("it fires rings", most >= 16)
	r.run("wait 2400").want("in time it closes in", r.gap() < 4)
}

func TestPartsThatCannotWorkAreNamed(t *testing.T) {
	const gun = "[weapon.gun]\ntrigger = {}\nhitscan = {}\ndamage = {}\n"
	for keys, want := range map[string]string{
		"reflect = {}": `reflect needs "shot" in hits`,
		"carry = {}":   "carry needs a projectile",
		"on_hit = [{ shot = 'rocket', aim = 'outward' }]":                           "works only in on_wall",
		"on_hit = [{ shot = 'rocket', when.cause = 'wall' }]":                       "works only in on_end",
		"on_hit = [{ shot = 'rocket', when.stacks = 3 }]":                           "need the name of a status",
		"on_hit = [{ shot = 'rocket', when.status = 'tagg' }]\nstatus.name = 'tag'": `no status has name = "tagg"`,
		"on_start = [{}]":                                       "without end",
		"[monster.imp]\nphases = [{ speed = 1 }]":               "a phase needs below, after or on_signal",
		"[monster.imp]\nphases = [{ after = 1, holds = true }]": "a phase with holds needs below",
		"fuse = { near = 1, every = 1 }\non_pulse = [{ shot = 'm' }]\n[shot.m]\nfuse.near = 1": "more than 10000 shots",
	} {
		pack, err := content.LoadText(gun + keys)
		got := fmt.Sprint(err)
		if err == nil {
			got = pack.Warnings.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}
