// Command pilots has the pilots play levels, and prints a Markdown table of how they fare.
//
//	go run ./tools/pilots -levels 1,smelter,mine.toml -pilots expert,novice -seeds 5
//	go run ./tools/pilots -campaign -players 2
//
// A pilot that dies goes on as a player would, up to -deaths times in a level. "Wins" counts the runs
// with no death, and "Finishes" all that end in a win. Time, blows, damage and deaths are means
// over every run, and add up all its tries and players. Each run that does not finish is listed below.
//
// A lull is a time in which no player has a fight, a find or a new view. A fight is a shot with a
// monster in view, a wound to or from a player, or an attack on one. A find is a pickup, a secret or a switch.
// A new view is 12 tiles of floor, within 16 of the eye and on the screen, seen for the first time within one second.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"ttyrant/app/keypilot"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/game/pilot"
	"ttyrant/internal/command"
	"ttyrant/systems/plugin"
)

// newPilot makes a pilot for a game's present level.
type newPilot func(*game.Game) plugin.Pilot

func expert(g *game.Game) plugin.Pilot   { return game.Bind[pilot.Pilot](g) }
func novice(g *game.Game) plugin.Pilot   { return game.Bind[pilot.Novice](g) }
func keyboard(g *game.Game) plugin.Pilot { return game.Bind[keypilot.Pilot](g) }

var (
	pilotNames = []string{"expert", "novice", "keyboard"}
	pilots     = []newPilot{expert, novice, keyboard}
)

const campaignLevels = "1,2,3,4,5,6,7,8,9,10"

type settings struct {
	levels, pilots, difficulty               string
	seeds, firstSeed, players, deaths, cores int
	campaign, verbose                        bool
}

func main() {
	var s settings
	flag.StringVar(&s.levels, "levels", campaignLevels, "ids, numbers or files, with commas between")
	flag.StringVar(&s.pilots, "pilots", "expert", "any of expert, novice and keyboard, with commas between")
	flag.StringVar(&s.difficulty, "difficulty", "normal", "easy, normal, hard or nightmare")
	flag.IntVar(&s.seeds, "seeds", 3, "how many seeds to play")
	flag.IntVar(&s.firstSeed, "seed", 1, "the first seed")
	flag.IntVar(&s.players, "players", 1, "how many pilots play together")
	flag.IntVar(&s.deaths, "deaths", 10, "how often a run may go on after a death, in each level")
	flag.IntVar(&s.cores, "cores", 1, "how many runs to play at once")
	flag.BoolVar(&s.campaign, "campaign", false, "play on from the first of -levels to the end, carrying all from level to level")
	flag.BoolVar(&s.verbose, "v", false, "list each death too")
	flag.Parse()
	if err := s.report(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "pilots:", err)
		os.Exit(1)
	}
}

func (s *settings) report(out io.Writer) error {
	if flag.NArg() > 0 || min(s.seeds, s.cores, s.players) < 1 {
		return fmt.Errorf("want only flags, and at least 1 for -seeds, -cores and -players")
	}
	levels := strings.Split(s.levels, ",")
	if s.campaign {
		levels = levels[:1]
	}
	table := newTable(out, s.verbose)
	for name := range strings.SplitSeq(s.pilots, ",") {
		chosen, err := command.Choose("pilot", name, pilotNames)
		if err != nil {
			return err
		}
		for _, level := range levels {
			runs, err := s.playSeeds(level, pilots[chosen])
			if err != nil {
				return err
			}
			table.add(name, runs)
		}
		table.sum(name)
	}
	table.finish()
	return nil
}

// playSeeds returns a run for each seed, and for each level in turn if it plays the campaign.
func (s *settings) playSeeds(level string, fly newPilot) ([]run, error) {
	pack, level, err := load(level)
	if err != nil {
		return nil, err
	}
	runs, errs := make([][]run, s.seeds), make([]error, s.seeds)
	cores := make(chan struct{}, s.cores)
	var playing sync.WaitGroup
	for i := range runs {
		cores <- struct{}{}
		playing.Go(func() {
			options := game.Options{Level: level, Difficulty: s.difficulty, Seed: uint64(s.firstSeed + i), Players: s.players}
			runs[i], errs[i] = s.play(pack, options, fly)
			<-cores
		})
	}
	playing.Wait()
	return slices.Concat(runs...), cmp.Or(errs...)
}

func (s *settings) play(pack *content.Pack, options game.Options, fly newPilot) (runs []run, err error) {
	g, err := game.New(pack, options)
	for err == nil {
		var played run
		played, err = playLevel(g, fly, s.deaths)
		runs = append(runs, played)
		if err != nil || !s.campaign || g.Outcome() != game.Won || g.Last() || g.Campaign().Repeat {
			break
		}
		err = g.Next()
	}
	return runs, err
}

// load returns the content that has a level, and the level's name there.
func load(level string) (*content.Pack, string, error) {
	if !strings.HasSuffix(level, ".toml") {
		pack, err := content.Load()
		return pack, level, err
	}
	pack, err := content.Load(level)
	if err != nil {
		return nil, "", err
	}
	defined := pack.Defines(0, "level")
	if len(defined) == 0 {
		return nil, "", fmt.Errorf("%s has no [level.NAME] table", level)
	}
	return pack, defined[0], nil
}
