package pilot_test

import (
	"fmt"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/game/pilot"
	"ttyrant/internal/must"
	"ttyrant/systems/plugin"
	"ttyrant/world/scene"
)

// course is a small level that one part of route-finding must get right. Its rows lack the outer wall.
type course struct {
	rows, elevation, keys string
	// goal is the compass's at the start.
	goal scene.GoalKind
}

var courses = map[string]course{
	"crushers": {
		rows: ">..CC.DDD.CC..X", goal: scene.ExitGoal,
		keys: "legend.C = { like = '.', mover = { ceiling = -1.4, loop = true, crush = 2, wait = 0.6 } }\n" +
			"legend.D = { like = '.', mover = { ceiling = -1.4, loop = true, crush = 2, wait = 1.3, speed = 4 } }",
	},
	"leap": {
		rows: ">__J~~___X", elevation: "4444004444", goal: scene.ExitGoal,
		keys: "legend.J = { like = '_', launch = 3 }\nlegend.'~' = { like = '_', hazard = 1 }\nlegend.X = { like = '_', exit = true }",
	},
	"pad_field": {
		rows: ">__JJJ___X", elevation: "8884448888", goal: scene.ExitGoal,
		keys: "legend.J = { like = '_', launch = 3 }\nlegend.X = { like = '_', exit = true }",
	},
	"door_before_lava": {
		rows: ">..~~..X\n.####.##\n..DD..##\n/#######", goal: scene.SwitchGoal,
		keys: "legend.D = { like = '.', mover = { floor = -1, on_signal = 'open', stay = true }, elevation = 1 }\n" +
			"legend.'/' = { like = '/', send = 'open' }",
	},
	"secret_exit_in_the_way": {
		rows: ">..S.X\n.####.\n...J..\n/#####", goal: scene.SwitchGoal,
		keys: "legend.S = { exit_to = 'timer' }\nlegend.J = { like = '+', on_signal = 'open' }\nlegend.'/' = { like = '/', send = 'open' }",
	},
	"timer": {
		rows: "(....>..JX", goal: scene.WaitGoal,
		keys: "timers = [{ after = 3, send = 'open' }]\nmessages = [{ on_signal = 'aside', text = 'Hello.' }]\n" +
			"legend.J = { like = '+', on_signal = 'open' }\nlegend.'(' = { like = '.', send = 'aside' }",
	},
	"lift_on_call": {
		rows: "#S#######\n>.L.....(\nJ########\nX########", elevation: "#########\n000444444\n0########\n0########", goal: scene.SwitchGoal,
		keys: "legend.S = { like = '/', send = 'call', reset = 1 }\nlegend.L = { like = ':', mover = { floor = 1, on_signal = 'call', delay = 2 } }\n" +
			"legend.'.' = { like = ':' }\nlegend.'(' = { like = ':', send = 'open' }\nlegend.J = { like = '+', on_signal = 'open' }",
	},
	"long_shot": {
		rows: ">..........-.K\n#J############\n#X############", goal: scene.FightGoal,
		keys: "legend.K = { monster = 'post', group = 'open' }\nlegend.J = { like = '+', on_signal = 'open' }",
	},
	"prop_to_break": {
		rows: ">......K\n#J######\n#X######", goal: scene.FightGoal,
		keys: "legend.K = { prop = 'fuse_box' }\nlegend.J = { like = '+', on_signal = 'open' }",
	},
}

func walled(rows string) string {
	lines := strings.Split(rows, "\n")
	wall := strings.Repeat("#", len(lines[0])+2)
	return fmt.Sprintf("'''\n%s\n#%s#\n%[1]s\n'''\n", wall, strings.Join(lines, "#\n#"))
}

func loadCourses() (*content.Pack, error) {
	mod := "[monster.post]\nhealth = { max = 3 }\n[prop.fuse_box]\nbody = {}\nhealth = { max = 2 }\nsignal = { send = 'open' }\n"
	for id, course := range courses {
		mod += fmt.Sprintf("[level.%s]\nmap = %s%s\n", id, walled(course.rows), course.keys)
		if course.elevation != "" {
			mod += "elevation = " + walled(course.elevation)
		}
	}
	return content.LoadText(mod)
}

func TestFollowsTheCompassThroughEachCourseUnhurt(t *testing.T) {
	pack := must.Get(loadCourses())
	for id, course := range courses {
		for name, bind := range map[string]func(*game.Game) plugin.Pilot{
			"expert": func(g *game.Game) plugin.Pilot { return game.Bind[pilot.Pilot](g) },
			"novice": func(g *game.Game) plugin.Pilot { return game.Bind[pilot.Novice](g) },
		} {
			g := must.Get(game.New(pack, game.Options{Level: id}))
			g.Step()
			var view scene.Scene
			g.Render(0, &view)
			if view.HUD.Goal.Kind != course.goal {
				t.Errorf("%s: the compass's goal is of kind %d, want %d", id, view.HUD.Goal.Kind, course.goal)
			}
			fly(g, bind(g), 30*c.TicksPerSecond)
			if status := g.Status(0); g.Outcome() != game.Won || status.Blows > 0 || g.Sim().Clock().ExitTo != 0 {
				t.Errorf("%s: the %s is %q after %d blows, at %v, %v", id, name, status.Outcome, status.Blows, status.Player.X, status.Player.Y)
			}
		}
	}
}

func TestTheNoviceDoesNotSeeWhatALedgeHides(t *testing.T) {
	// Armour lies on the floor behind a block, with a way round. The exit is behind the start.
	for elevation, armor := range map[string]int32{"0001000\n#000000": 1, "0005000\n#000000": 0} {
		mod := "[level.l]\nlegend.'.' = { like = ':' }\nmap = " + walled("X.>.A..\n#......") + "elevation = " + walled(elevation)
		g := must.Get(game.New(must.Get(content.LoadText(mod)), game.Options{Level: "l"}))
		novice := game.Bind[pilot.Novice](g)
		for range c.TicksPerSecond {
			novice.Next(g.Sim().Player(0)) // it looks, but stands still
			g.Step()
		}
		fly(g, novice, 10*c.TicksPerSecond)
		if got := g.Status(0).Player.Armor; got != armor || g.Outcome() != game.Won {
			t.Errorf("with floors of %q it ends with %d armour, want %d", elevation, got, armor)
		}
	}
}

func TestTheCompassTriesOnlyTheNearestOfASealedCrowd(t *testing.T) {
	// One post can be shot through a grate, at the far end of a corridor. A hundred more are walled in.
	const corridor = "#X##########################################\n#J##########################################\n>.........................................-K"
	sealed := strings.Repeat(strings.Repeat("K", 20)+strings.Repeat("#", 24)+"\n", 5) + strings.Repeat("#", 44) + "\n"
	for name, test := range map[string]struct {
		rows string
		want scene.GoalKind
	}{
		"the crowd is farther": {sealed + strings.NewReplacer(">", ".", "..-K", ">.-K").Replace(corridor), scene.FightGoal},
		"the crowd is nearer":  {sealed + corridor, scene.NoGoal},
	} {
		mod := "[monster.post]\nhealth = { max = 3 }\nsignal = { send = 'open' }\n" +
			"[level.l]\nlegend.K = { monster = 'post' }\nlegend.J = { like = '+', on_signal = 'open' }\nmap = "
		g := must.Get(game.New(must.Get(content.LoadText(mod+walled(test.rows))), game.Options{Level: "l"}))
		var view scene.Scene
		g.Render(0, &view)
		if view.HUD.Goal.Kind != test.want {
			t.Errorf("%s: the goal is of kind %d, want %d", name, view.HUD.Goal.Kind, test.want)
		}
	}
}
