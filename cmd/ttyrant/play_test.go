//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"ttyrant/internal/must"
	"ttyrant/internal/ptytest"
)

// builtProgram returns the path of the real program, which is linked only once.
var builtProgram = sync.OnceValue(func() string { return must.Get(ptytest.BuildIn(scratch, "ttyrant/cmd/ttyrant")) })

func TestTheRealProgram(t *testing.T) {
	t.Parallel()
	program := builtProgram()
	for name, test := range map[string]func(*testing.T, string){
		"each mistake gets one line":            mistakesGetOneLine,
		"an empty argument":                     anEmptyArgumentIsAMistake,
		"a mistake behind the logo":             mistakeBehindTheLogo,
		"a signal keeps the game and recording": signalKeepsEverything,
		"try follows the mod's file":            tryFollowsTheFile,
		"every way out restores the terminal":   everyWayOutRestoresTheTerminal,
		"a killed server":                       aKilledServerLosesNoEarlierSave,
		"a server that is told to stop":         sigtermSavesTheServersGameAndGivesTerminalsBack,
		"a host and two guests":                 aHostInvitesFromTheTitleKicksAndQuits,
		"the daily run":                         theDailyRunsLineOutlastsTheGame,
		"a fight":                               aFightFromStartToQuit,
		"Ctrl-Z":                                ctrlZStopsAndComesBackPaused,
		"Ctrl-Z while hosting":                  ctrlZIsRefusedToAHost,
		"quitting over a slow link":             aSlowLinkLeavesNothingForTheShell,
		"a quiet terminal":                      aQuietTerminalStillPlays,
		"any size":                              anySizeIsSurvived,
		"no size":                               aWindowWithNoSizeIsPlayedAtTheUsualOne,
		"a dumb terminal":                       aDumbTerminalIsRefused,
		"a huge window":                         aHugeWindowIsClipped,
		"pipes and devices as settings":         pipesAndDevicesAreRefusedAsConfig,
		"losing focus":                          losingFocusPauses,
		"pastes, lock keys and Russian":         nothingStrayActs,
		"a recording replays at another size":   replaysAtAnotherSize,
		"the doctor":                            theDoctorLooksAndListens,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, program)
		})
	}
}

func mistakesGetOneLine(t *testing.T, program string) {
	for args, want := range map[string]string{
		"":                      "ttyrant sim",
		"--daily --seed 3":      "cannot go with --seed",
		"--bogus":               "unknown flag: --bogus",
		"--color 12":            "can be auto, truecolor, 256, 16 or none",
		"--max-cols 3":          "can be 40 to 1000",
		"--level nowhere":       `"nowhere"`,
		"--level 99":            "99",
		"--level missing.toml":  "missing.toml",
		"--level 1 --mod arsnl": "arsenal",
		"docter":                `did you mean "doctor"?`,
		"try":                   "usage: ttyrant try WEAPON",
		"try sentry":            "add --mod arsenal",
		"try imp":               "type spawn imp",
		"railgun.toml":          "ttyrant --mod railgun.toml",
		"show railgun.toml":     "show ID --mod railgun.toml",
		"try pistl":             `did you mean "pistol"?`,
		"replay missing.rec":    "missing.rec",
		"--\x1b[2J":             "unknown flag",
	} {
		home := t.TempDir()
		cmd := exec.Command(program, strings.Fields(args)...)
		cmd.Env = []string{"HOME=" + home}
		output, err := cmd.CombinedOutput()
		exit, ok := errors.AsType[*exec.ExitError](err)
		if text := string(output); !ok || exit.ExitCode() != 1 || strings.Count(text, "\n") != 1 || !strings.Contains(text, want) || strings.Contains(text, "\x1b") {
			t.Errorf("%q gave %v and %q, want %q", args, err, text, want)
		}
		if written, _ := os.ReadDir(home); len(written) > 0 {
			t.Errorf("%q wrote %v", args, written)
		}
	}
}

func anEmptyArgumentIsAMistake(t *testing.T, program string) {
	for _, name := range []string{"replay", "try"} {
		s := ptytest.Start(t, ptytest.Options{}, program, name, "--mute", "")
		s.WaitFor("usage: ttyrant " + name)
	}
}

func mistakeBehindTheLogo(t *testing.T, program string) {
	s := ptytest.Start(t, ptytest.Options{}, program, "--mute", "--difficulty", "hrd")
	if status := s.Wait(); status != 1 {
		t.Errorf("exit status %d", status)
	}
	s.AssertRestored()
	s.WaitFor(`did you mean "hard"?`)
}

func signalKeepsEverything(t *testing.T, program string) {
	for _, end := range []func(*ptytest.Session){func(s *ptytest.Session) { s.Signal(syscall.SIGTERM) }, (*ptytest.Session).HangUp} {
		options := ptytest.Options{Home: t.TempDir()}
		recording := filepath.Join(options.Home, "run.rec")
		s := ptytest.Start(t, options, program, "--mute", "--level", "range", "--record", recording)
		s.WaitFor("10 / 30")
		s.Send(" ")
		s.WaitFor("9 / 30")
		end(s)
		s.Wait()

		if status := modder(t, false, "replay", "--status", recording); !strings.Contains(status, `"reserve"`) || strings.Contains(status, `"magazine":10`) {
			t.Errorf("the recording ends with %s", status)
		}
		s = ptytest.Start(t, options, program, "--mute")
		s.WaitFor("CONTINUE")
		s.Send("\r")
		s.Until("the game where it was left", func() bool {
			return strings.Contains(s.Screen(), " / 30") && !strings.Contains(s.Screen(), "10 / 30")
		})
		s.Send("\x03")
		s.Wait()
	}
}
