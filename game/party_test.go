package game_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/internal/must"
	"ttyrant/systems/shared"
	"ttyrant/world/scene"
)

const halls = `
[level.hall]
map = '''
####################
#..................#
#..................#
#.>......b..2......#
#..................#
#..................#
#...............X..#
####################
'''

[level.ledges]
no_exit = true
map = '''
#######
#>....#
#######
'''
elevation = '''
#######
#04005#
#######
'''

[level.duel]
player = "gladiator"
tuning = "deathmatch"
no_exit = true
bare = true
legend = { S = { prop = "spawn_point" } }
map = '''
##################
#S...............#
#................#
#................#
#................#
#.>......4.......#
#................#
#................#
#................#
#...............S#
##################
'''
`

// party is a shared game, with a console at every seat.
type party struct {
	*game.Game
	t *testing.T
}

func gather(t *testing.T, options game.Options) party {
	t.Helper()
	g, err := game.New(load(t, halls), options)
	must.Do(t, err)
	return party{g, t}
}

func (p party) do(seat int, commands string) {
	p.t.Helper()
	table := command.NewTable(io.Discard)
	game.AddCommands(table, func() (*game.Game, int) { return p.Game, seat })
	must.Do(p.t, table.Exec("", commands))
}

func (p party) wait(ticks int, intents ...c.Intent) {
	for range ticks {
		p.Step(intents...)
	}
}

func (p party) hud(seat int) scene.HUD {
	var view scene.Scene
	p.Render(seat, &view)
	return view.HUD
}

func (p party) health(seat int) int32 { return p.Status(seat).Player.Health }

var fire = c.Intent{Buttons: c.AttackPress}

func TestFriendsNeitherHurtNorOverlapEachOther(t *testing.T) {
	p := gather(t, game.Options{Level: "hall", Players: 2})
	p.do(0, "teleport 3.5 1.5; face 0")
	p.do(1, "teleport 5.5 1.5")
	p.wait(30)
	p.Step(fire)
	p.wait(120, c.Intent{Forward: c.Full})
	players := p.Status(0).Players
	if p.Status(0).Shots != 1 || players[1].Health != 10 {
		t.Errorf("after %d shots, the friend has %d health", p.Status(0).Shots, players[1].Health)
	}
	if gap := math.Hypot(players[0].X-players[1].X, players[0].Y-players[1].Y); gap < 0.45 {
		t.Errorf("they stand %.2f apart", gap)
	}
}

func TestAPartySharesKeysAndEachTakesTheWeapon(t *testing.T) {
	p := gather(t, game.Options{Level: "hall", Players: 2})
	p.do(0, "teleport 9.5 3.5")
	p.wait(2)
	if keys := p.hud(1).Keys; len(keys) != 1 {
		t.Errorf("the friend has the keys %v", keys)
	}
	for seat := range 2 {
		p.do(seat, "teleport 12.5 3.5")
		p.wait(40)
		p.do(seat, "teleport 15.5 1.5")
		if weapon := p.WeaponInHand(seat); weapon == "pistol" {
			t.Errorf("seat %d holds the %s", seat, weapon)
		}
	}
	seat, err := p.Join("late", nil)
	must.Do(t, err)
	p.wait(1)
	if late := p.Status(seat).Player; len(p.hud(seat).Keys) != 1 || math.Abs(late.X-9.5) > 2 {
		t.Errorf("a newcomer has no key, or is not at the checkpoint: %+v", late)
	}
}

func TestTheFallenAreRevivedOrReturn(t *testing.T) {
	for name, test := range map[string]struct {
		friend string
		ticks  int
		x      float64
	}{
		"by a friend":       {"teleport 15.5 1.5", 2 * c.TicksPerSecond, 14.5},
		"at the checkpoint": {"teleport 6.5 5.5", 15 * c.TicksPerSecond, 2.5},
	} {
		p := gather(t, game.Options{Level: "hall", Players: 2})
		p.do(1, test.friend)
		p.do(0, "teleport 14.5 1.5; hurt 99")
		p.wait(test.ticks - 5)
		if p.health(0) > 0 || p.Outcome() != game.Playing {
			t.Errorf("%s: back too soon, or the game is over", name)
		}
		p.wait(10)
		if player := p.Status(0).Player; player.Health != 7 || math.Abs(player.X-test.x) > 1 {
			t.Errorf("%s: got %+v", name, player)
		}
	}
}

func TestAFriendFarAboveRevivesNobody(t *testing.T) {
	for _, test := range []struct {
		fallen, friend string
		revived        bool
	}{{"3.5", "2.5", true}, {"4.5", "5.5", false}} {
		p := gather(t, game.Options{Level: "ledges", Players: 2})
		p.do(1, "teleport "+test.friend+" 1.5")
		p.do(0, "teleport "+test.fallen+" 1.5; hurt 99")
		p.wait(3 * c.TicksPerSecond)
		if revived := p.health(0) > 0; revived != test.revived {
			t.Errorf("%+v: got %v", test, revived)
		}
	}
}

func TestMonstersScaleWithThoseWhoArePresent(t *testing.T) {
	p := gather(t, game.Options{Level: "hall", Mode: game.Coop, Players: 1})
	p.do(0, "freeze; spawn baron 8")
	baron := func() int32 { return p.Status(0).Monsters[0].Health }
	alone := baron()
	seat, err := p.Join("friend", nil)
	must.Do(t, err)
	if baron() <= alone {
		t.Errorf("the baron has %d health for two, and %d for one", baron(), alone)
	}
	p.Leave(seat)
	if baron() != alone {
		t.Errorf("the baron has %d health after the friend has left, and had %d", baron(), alone)
	}
}

func TestASeatIsKeptForItsPlayer(t *testing.T) {
	p := gather(t, game.Options{Level: "hall", Players: 2})
	p.do(1, "give rocket; hurt 3; teleport 14.5 1.5")
	before := p.Status(1).Player
	p.Leave(1)
	p.wait(20 * c.TicksPerSecond)
	if seat, _ := p.Join("other", func(int) bool { return true }); seat != 2 {
		t.Errorf("a newcomer took seat %d", seat)
	}
	p.Return(1)
	if after := p.Status(1).Player; after != before {
		t.Errorf("left with %+v, and came back with %+v", before, after)
	}
	p.Leave(1)
	if seat, _ := p.Join("another", nil); seat != 1 || p.WeaponInHand(1) != "pistol" || p.health(1) != 10 {
		t.Errorf("a newcomer in seat %d has %+v", seat, p.Status(seat).Player)
	}
}

func TestNewcomersDisplacePilotsAndNobodyElse(t *testing.T) {
	p := gather(t, game.Options{Level: "duel", Players: c.MostSeats - 1, Bots: 1})
	if seat, err := p.Join("last", nil); err != nil || p.Seat(seat).Bot {
		t.Errorf("got seat %d, %v", seat, err)
	}
	if _, err := p.Join("late", nil); !errors.Is(err, game.ErrFull) {
		t.Errorf("got %v", err)
	}
}

func TestAFragIsScoredAndTheVictimRespawnsFarAway(t *testing.T) {
	p := gather(t, game.Options{Level: "duel", Players: 2, FragLimit: 2})
	p.wait(2 * c.TicksPerSecond)
	p.do(0, "teleport 2.5 2.5; face 0")
	p.do(1, "teleport 4.5 2.5")
	for p.health(1) > 0 && p.Status(0).Tick < 2000 {
		p.Step(fire)
	}
	match := p.hud(1).Match
	if match.Players[0].Frags != 1 || match.Players[1].Deaths != 1 || len(match.Feed) != 1 || match.Feed[0].Killer != 0 {
		t.Fatalf("got %+v", match)
	}
	p.wait(2*c.TicksPerSecond + 1)
	if victim := p.Status(1).Player; victim.Health != 10 || victim.X < 16 {
		t.Errorf("got %+v", victim)
	}
	p.wait(2 * c.TicksPerSecond)
	p.do(1, "hurt 99")
	if frags := p.Status(1).Player.Frags; frags != -1 || p.Outcome() != game.Playing {
		t.Errorf("a death by nobody's hand leaves %d frags, and the outcome %v", frags, p.Outcome())
	}
}

func TestItemsReturnInADeathmatch(t *testing.T) {
	p := gather(t, game.Options{Level: "duel", Players: 2})
	p.do(0, "teleport 9.5 5.5")
	p.wait(2)
	p.do(0, "teleport 3.5 5.5")
	gone := len(p.Status(0).Pickups)
	p.wait(20 * c.TicksPerSecond)
	if back := len(p.Status(0).Pickups); gone != 0 || back != 1 {
		t.Errorf("%d pickups after it was taken, and %d later", gone, back)
	}
}

func TestPilotsFinishEveryArena(t *testing.T) {
	for _, teams := range []bool{false, true} {
		g := gametest.New(t, game.Options{Mode: game.Deathmatch, Bots: 4, Teams: teams, FragLimit: 4, Seed: 1})
		for range 4 {
			for g.Outcome() == game.Playing {
				g.Step()
			}
			if status := g.Status(0); status.Tick > 180*c.TicksPerSecond {
				t.Errorf("%s took %d ticks: %+v", status.Level, status.Tick, status.Players)
			}
			must.Do(t, g.Next())
		}
	}
}

func TestASharedGameSavesEveryone(t *testing.T) {
	dice := fixed.Rand(3)
	for _, options := range []game.Options{
		{Level: "2", Players: 1, Bots: 3},
		{Mode: game.Deathmatch, Players: 1, Bots: 5, Teams: true},
	} {
		saved := gather(t, options)
		for round := range 4 {
			saved.SetJournal(nil)
			saved.wait(dice.Below(600))
			if round%2 == 0 {
				must.Get(saved.Join("guest", nil))
			} else {
				saved.Leave(saved.Seats() - 1)
			}
			loaded, err := throughJSON(t, saved.Game, saved.Pack())
			must.Do(t, err)
			loaded.Ground()
			saved.SetJournal(gametest.Mirror(loaded))
			saved.wait(300, c.Intent{Buttons: c.AttackPress, Lag: uint8(dice.Below(c.MostLag))})
			if saved.Hash() != loaded.Hash() {
				t.Fatalf("%+v: the loaded game differs in round %d", options, round)
			}
		}
	}
}

// hitsOfLateShots has one player strafe to and fro, and another fire whenever the frame of lag ticks ago had a red crosshair.
func hitsOfLateShots(t *testing.T, lag int, rewind bool) (hits, shots int32) {
	t.Helper()
	p := gather(t, game.Options{Level: "duel", Players: 2})
	p.wait(2 * c.TicksPerSecond)
	var red []bool
	for tick := range 6000 {
		if tick%600 == 0 {
			p.do(0, "give pistol; teleport 3.5 5.5; face 0")
			p.do(1, "teleport 7.5 3.5; face 0; give soulsphere")
		}
		red = append(red, p.hud(0).Crosshair == scene.OnTarget)
		var shooter c.Intent
		if seen := len(red) - 1 - lag; seen >= 0 && red[seen] {
			shooter = fire
		}
		if rewind {
			shooter.Lag = uint8(lag)
		}
		p.Step(shooter, c.Intent{Strafe: c.Full * int8(1-tick/75%2*2)})
	}
	return p.Status(0).Hits, p.Status(0).Shots
}

func TestWhatYouSawIsWhatYouHit(t *testing.T) {
	const lag = 9
	hits, shots := hitsOfLateShots(t, lag, true)
	unaided, tries := hitsOfLateShots(t, lag, false)
	t.Logf("%d of %d with rewinding, %d of %d without", hits, shots, unaided, tries)
	if shots < 30 || hits*10 < shots*9 || unaided*10 > tries*7 {
		t.Error("want 9 in 10 with, and at most 7 without")
	}
}

func TestATapStopsOnARivalAndNotOnAFriend(t *testing.T) {
	for level, rival := range map[string]bool{"duel": true, "hall": false} {
		p := gather(t, game.Options{Level: level, Players: 2})
		p.do(0, "teleport 3.5 2.5; face 0")
		p.do(1, "teleport 11.5 3.9")
		p.Step(c.Intent{Tap: c.TapUnits, Buttons: c.KeyAssist})
		p.wait(30, c.Intent{Buttons: c.KeyAssist})
		angle := p.Status(0).Player.Angle
		if stopped := math.Abs(angle-math.Atan2(1.4, 8)) < 0.04; stopped != rival {
			t.Errorf("in the %s, the view turned to %.2f", level, angle)
		}
	}
}

func TestLeavingADeathmatchIsNoCure(t *testing.T) {
	p := gather(t, game.Options{Level: "duel", Players: 2})
	p.wait(2 * c.TicksPerSecond)
	p.do(1, "hurt 6")
	before := p.Status(1).Player
	p.Leave(1)
	p.Return(1)
	if after := p.Status(1).Player; after != before || after.Health != 4 {
		t.Errorf("left with %+v, and came back with %+v", before, after)
	}
}

func TestALatecomerGetsTheArmoryAndTheFullMap(t *testing.T) {
	pack := load(t, "[level.bell]\ntimers = [{ after = 1, send = 'rung' }]\ncheckpoints = ['rung']\nmap = '''\n#########\n#>.....X#\n#########\n'''\n")
	p := party{must.Get(game.New(pack, game.Options{Level: "bell", Mode: game.Coop, Players: 1, Armory: true, FullMap: true})), t}
	p.wait(90)
	if !p.HasCheckpoint() {
		t.Fatal("there is no checkpoint")
	}
	guest := must.Get(p.Join("guest", nil))
	check := func(when string) {
		if slices.Contains(p.Sim().Seen(guest), false) {
			t.Errorf("%s, the guest lacks some of the map", when)
		}
		if got, want := len(p.Sim().Loadout(guest).Weapons), len(p.Sim().Loadout(0).Weapons); got != want || got < 2 {
			t.Errorf("%s, the guest has %d weapons and the host %d", when, got, want)
		}
	}
	check("on joining")
	must.Do(t, p.Restart())
	check("back at a checkpoint from before that")
}

func TestGodTogglesTheSeatThatAsks(t *testing.T) {
	p := gather(t, game.Options{Level: "hall", Players: 2})
	p.do(0, "god")
	p.do(1, "god")
	if !p.hud(0).God || !p.hud(1).God {
		t.Errorf("after both have asked: %v and %v", p.hud(0).God, p.hud(1).God)
	}
	p.do(1, "god")
	p.do(0, "god; god")
	p.do(0, "restart")
	if p.hud(1).God {
		t.Error("one seat's god has reached the other")
	}
}

func TestGodFromBeforeAGameWasSharedCanBeSwitchedOff(t *testing.T) {
	p := gather(t, game.Options{Level: "hall"})
	p.do(0, "god")
	must.Do(t, p.Share(""))
	guest := must.Get(p.Join("Ann", nil))
	p.do(0, "god; restart")
	if p.hud(0).God || p.hud(guest).God {
		t.Errorf("the host has it: %v; the guest: %v", p.hud(0).God, p.hud(guest).God)
	}
}

func TestEachSeatHasItsOwnPoolOfRounds(t *testing.T) {
	const weapons, each, limit = 300, 2, 500
	var mod strings.Builder
	for i := range weapons {
		fmt.Fprintf(&mod, "[weapon.w%d]\nslot = 8\ntrigger = {}\nhitscan = {}\ndamage = { amount = 1 }\n", i)
		fmt.Fprintf(&mod, "ammo = { magazine = 5, reserve = %d, reserve_cap = %d, pool = 'cells' }\n", each, limit-i)
	}
	p := party{must.Get(game.New(load(t, mod.String()), game.Options{Level: "range", Players: 2, Armory: true})), t}
	wantReserves := func(when string, want ...int32) {
		t.Helper()
		for seat, rounds := range want {
			carried := p.Sim().Loadout(seat).Weapons
			pooled := slices.DeleteFunc(carried, func(w shared.CarriedWeapon) bool { return p.Pack().Rules.Weapons[w.Weapon].Slot != 8 })
			differs := func(w shared.CarriedWeapon) bool { return w.Reserve != rounds }
			if len(pooled) != weapons || slices.ContainsFunc(pooled, differs) {
				t.Errorf("%s, seat %d has %v, want %d rounds in each", when, seat, pooled, rounds)
			}
		}
	}
	wantReserves("at the start", limit, limit)
	p.Game = must.Get(game.Resume(p.Pack(), p.Snapshot()))
	p.do(1, "give w7")
	p.wait(1, c.Intent{}, fire)
	p.wait(5*c.TicksPerSecond, c.Intent{}, c.Intent{Buttons: c.Reload})
	wantReserves("after a load and one's reload", limit, limit-1)
}
