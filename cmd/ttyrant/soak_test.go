//go:build unix

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ttyrant/internal/ptytest"
)

var soak = flag.Duration("soak", 0, "run the soak test for this long, instead of once briefly through each mode")

// TestSoak throws random keys, mouse reports, resizes, saves and loads at the
// real program. Each session must end cleanly, and leave the terminal as it was.
func TestSoak(t *testing.T) {
	t.Parallel()
	program, home := builtProgram(), t.TempDir()
	dir := t.TempDir() // random typing in the console may write a file
	recording := filepath.Join(home, "soak.rec")
	const listen = "--listen=127.0.0.1:0" // random keys may choose Play together
	modes := [][]string{
		{listen, "--level", "7", "--armory", "--record", recording},
		{"replay", recording},
		{listen},
		{listen, "--level", "horde", "--mod", "arsenal", "--armory", "--god", "--graphics", "sextant"},
		{listen, "--level", "endless", "--bot", "--color", "256"},
		{listen, "--mod", "maze", "--level", "1"},
		{"try", "rocket", "--graphics", "ascii"},
		{listen, "--mode", "deathmatch", "--teams", "--bots", "5"},
		{"host", listen, "--mode", "coop", "--bots", "1", "--level", "3"},
		{listen, "--daily"},
	}
	events, longestPause := 200, 4*time.Millisecond
	if *soak > 0 {
		events, longestPause = 3000, 8*time.Millisecond
	}
	for session, began := 0, time.Now(); session < len(modes) || time.Since(began) < *soak; session++ {
		args := modes[session%len(modes)]
		t.Run(fmt.Sprint(session), func(t *testing.T) {
			dice := rand.New(rand.NewPCG(uint64(session), 1))
			options := ptytest.Options{Home: home, Dir: dir, Kitty: dice.IntN(2) == 0}
			s := ptytest.Start(t, options, program, append(args, "--mute")...)
			s.Until("the first frame", func() bool { return strings.TrimSpace(s.Screen()) != "" })
			for i := 0; i < events && !s.Exited(); i++ {
				meddle(s, dice, options.Kitty)
				time.Sleep(time.Duration(dice.Int64N(int64(longestPause))))
			}
			// Random keys may have quit already, or left a sequence open that swallows one Ctrl-C.
			s.Hold("\x03", "the end", s.Exited)
			if code := s.Wait(); code != 0 {
				output := s.Output()
				t.Fatalf("%v ended with status %d:\n%s", args, code, output[max(len(output)-4000, 0):])
			}
			s.AssertRestored()
		})
	}
}

func meddle(s *ptytest.Session, dice *rand.Rand, kitty bool) {
	const letters = "wwwwwaassddjjllik      cerfxmp1234567890[]WAD\t\r\r`h"
	sequences := []string{
		"\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[27u", "\x1bOR", "\x1b[15~", "\x1b[20~", "\x1b[I", "\x1b[O", "\x7f",
		"\x1b[200~é世\x1b[31m;quit\n\x1b[201~", "`save one\r`", "`load one\r`", "`next\r`", "`hurt 4\r`", "`spawn charger 3\r`",
	}
	switch roll := dice.IntN(100); {
	case roll < 55 && kitty:
		s.Send(fmt.Sprintf("\x1b[%d;1:%du", letters[dice.IntN(len(letters))], 1+dice.IntN(3)))
	case roll < 55:
		s.Send(string(letters[dice.IntN(len(letters))]))
	case roll < 80:
		button := []int{35, 35, 35, 35, 0, 2, 32, 64, 65, 128}[dice.IntN(10)]
		s.Send(fmt.Sprintf("\x1b[<%d;%d;%d%c", button, dice.IntN(140)-10, dice.IntN(50)-5, "Mm"[dice.IntN(2)]))
	case roll < 97:
		s.Send(sequences[dice.IntN(len(sequences))])
	case roll < 99:
		s.Resize(40+dice.IntN(100), 12+dice.IntN(30))
	default:
		s.Resize(dice.IntN(50), dice.IntN(15))
	}
}
