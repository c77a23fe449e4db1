package binds_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
	"ttyrant/internal/must"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "binds.cfg")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func userRig(t *testing.T, text string) (r *rig, path string) {
	r, path = newRig(t), write(t, text)
	r.must(r.binds.LoadUser(path))
	return r, path
}

const flawed = "\ufeffBIND G say a\r\n\r\nbind nokey use\r\nbind y \"say b\r\nbind u say c  # mine\r\nmask team red\r\n"

func TestABadLineIsReportedAndTheOthersApply(t *testing.T) {
	r, path := newRig(t), write(t, flawed)
	err := r.binds.LoadUser(path)
	if err == nil || strings.Count(err.Error(), "\n") != 1 || !strings.Contains(err.Error(), path+":3:6: unknown key") || !strings.Contains(err.Error(), path+":4:8: the quote") {
		t.Errorf("got %v", err)
	}
	same(t, "ran", r.click('g')+r.click('u')+r.output("bindmasks"), "say asay cmode:play, team:red")
	same(t, "the file", read(t, path), flawed)
}

func TestSavingLosesNoLine(t *testing.T) {
	r, path := newRig(t), write(t, flawed)
	_ = r.binds.LoadUser(path)
	edited := strings.TrimPrefix(flawed, "\ufeff") + "# added in an editor, in Latin-1: \xe9\r\n"
	r.must(os.WriteFile(path, []byte(edited), 0o600))
	for _, text := range []string{"use", "reload", "say d"} {
		r.must(r.binds.Set(binds.Trigger{Key: 'u'}, text))
	}
	same(t, "the file", read(t, path), edited+"\r\n# Binds made in the game follow.\r\nbind u say d\r\n")
	r.must(r.binds.RestoreDefaults())
	for line := range strings.Lines(edited) {
		same(t, "kept: "+line, strings.Contains(read(t, path), line), true)
	}
	same(t, "after restoring", r.click('u')+r.click('g'), "")
}

func TestANewFileHasAVersion(t *testing.T) {
	r, path := newRig(t), filepath.Join(t.TempDir(), "new", "binds.cfg")
	r.must(r.binds.LoadUser(path))
	r.exec("unbind w")
	same(t, "the file", read(t, path), "version 1\n\n# Binds made in the game follow.\nunbind w\n")
}

func TestAFileThatCannotBeReadIsNeverWritten(t *testing.T) {
	for _, text := range []string{"version 2\nbind g say a\n", strings.Repeat("bind g say a\n", 30_000)} {
		r, path := newRig(t), write(t, text)
		if r.binds.LoadUser(path) == nil || r.table.Exec("", "bind y use") == nil || r.click('g') != "" || read(t, path) != text {
			t.Errorf("%.20q was used or changed", text)
		}
	}
}

func TestALinkedFileStaysALink(t *testing.T) {
	r, target, link := newRig(t), write(t, "version 1\n"), filepath.Join(t.TempDir(), "binds.cfg")
	must.Link(t, target, link)
	r.must(r.binds.LoadUser(link))
	r.exec("bind g use")
	same(t, "saved through the link", strings.Contains(read(t, target), "bind g use"), true)
}

func TestWhatTheMenuSetsIsInForceAfterARestart(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r, path := userRig(t, "bind w say mine\n")
		want := map[input.Key]string{}
		for range rapid.IntRange(1, 4).Draw(rt, "changes") {
			key := binds.Trigger{Key: rapid.SampledFrom([]input.Key{'w', 'm', ';', '"', ':'}).Draw(rt, "key"), Physical: rapid.Bool().Draw(rt, "hw")}
			if want[key.Key] = rapid.SampledFrom([]string{"", "say a", "say a; say b", "pause"}).Draw(rt, "command"); want[key.Key] == "" {
				r.must(r.binds.Unset(key))
			} else {
				r.must(r.binds.Set(key, want[key.Key]))
			}
		}
		again := newRig(t)
		again.must(again.binds.LoadUser(path))
		for key, text := range want {
			if got := again.click(key); got != text {
				rt.Fatalf("%v runs %q, want %q, after\n%s", key, got, text, read(t, path))
			}
		}
	})
}

func TestTheManualsExampleLoads(t *testing.T) {
	_, example, found := strings.Cut(read(t, "../../docs/controls.md"), "```cfg")
	example, _, _ = strings.Cut(example, "```")
	r, _ := userRig(t, example)
	r.click('g')
	same(t, "the slot chosen", found && r.tick().Slot == 7, true)
}

func TestTextFromElsewhereIsNamedAsTheMistake(t *testing.T) {
	for line, want := range map[string]string{
		"bind g “say a; say b”": ":1:8: curly quotes",
		"bind g ‘use’":          ":1:8: curly quotes",
		`bind g "say a”`:        ":1:8: curly quotes",
		"```cfg":                ":1:1: this is a Markdown fence",
		"bind g use; // mine":   ":1:13: a comment begins with #",
		"weapon railgun":        ":1: weapon cannot run before the game starts; to put it on a key, write: bind KEY weapon railgun",
	} {
		if err := newRig(t).binds.LoadUser(write(t, line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
	r, _ := userRig(t, "bind « say \"“a”\"")
	same(t, "a curly quote as a key, and in straight ones", r.click('«'), "say “a”")
}

func TestOnlyTheFirstBadLinesAreListed(t *testing.T) {
	r := newRig(t)
	err := r.binds.LoadUser(write(t, strings.Repeat("?\n", 500)+"bind g say a"))
	same(t, "lines", strings.Count(err.Error(), "\n")+1, 20)
	same(t, "the good line", r.click('g'), "say a")
}

func TestTwoGamesBindingAtOnceLoseNothing(t *testing.T) {
	path := write(t, "")
	var games sync.WaitGroup
	for _, keys := range []string{"abcdefghijkl", "mnopqrstuvwx"} {
		r := newRig(t)
		r.must(r.binds.LoadUser(path))
		games.Go(func() {
			for _, key := range keys {
				if err := r.table.Exec("", "bind "+string(key)+" use"); err != nil {
					t.Error(err)
				}
			}
		})
	}
	games.Wait()
	same(t, "binds kept", strings.Count(read(t, path), " use\n"), 24)
}

func TestAFullFileDoesNotGrowPastWhatCanBeRead(t *testing.T) {
	full := strings.Repeat("#", 256<<10-1) + "\n"
	r, path := userRig(t, full)
	if err := r.table.Exec("", "bind g say a"); err == nil || r.click('g') != "" || read(t, path) != full {
		t.Errorf("the bind was taken: %v", err)
	}
}

func TestBindsThatCannotBeSavedLastAndAreSavedLater(t *testing.T) {
	r, path := userRig(t, "version 1\n")
	r.must(os.Chmod(path, 0o400))
	for _, line := range []string{"bind g say a", "bind y say b"} {
		if err := r.table.Exec("", line); err == nil || !strings.Contains(err.Error(), "not saved") {
			t.Errorf("%s: got %v", line, err)
		}
	}
	same(t, "in force", r.click('g')+r.click('y'), "say asay b")
	r.must(os.Chmod(path, 0o600))
	r.exec("bind u say c")
	same(t, "saved", strings.Count(read(t, path), "say"), 3)
}

// Whatever a file holds, its keys can be pressed, and the list of its binds is a file that makes the same binds.
func FuzzBindsFile(f *testing.F) {
	f.Add(flawed)
	f.Add(binds.Defaults)
	f.Add("version 1\nmaskpriority team:red -3; mask team red\nbind -mode:menu team:red HW:W '+forward; say \"a b\"'\nunbind hw:a\nbind : weapon 3")
	f.Fuzz(func(t *testing.T, text string) {
		mod := newRig(t)
		_ = mod.binds.LoadMod("some", "mod.toml", 1, text) // the good lines apply in any case
		user := newRig(t)
		_ = user.binds.LoadUser(write(t, text))
		user.out.Reset()
		user.exec("binds")
		listed := user.out.String()
		for _, key := range []input.Key{'w', 'g', 'u', ':'} {
			mod.click(key)
			user.click(key)
		}

		again, _ := userRig(t, listed)
		again.exec("binds")
		for line := range strings.Lines(listed) {
			if !strings.Contains(again.out.String(), line) {
				t.Fatalf("%q is lost", line)
			}
		}
	})
}
