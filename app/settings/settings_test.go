package settings_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/app/settings"
	"ttyrant/internal/must"
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.toml")
	must.Do(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Do(t, err)
	return string(data)
}

func TestVersion1StillLoadsAsEditorsSaveIt(t *testing.T) {
	want := settings.Defaults()
	want.Color, want.FieldOfView, want.Mods, want.MusicVolume, want.Sound = "256", 90, []string{"arsenal", "maze"}, 20, false
	clean := contents(t, "testdata/version1.toml")
	windows := "\ufeff" + strings.NewReplacer("\n", " \r\n\r\n", "fov", "FOV", `"256"`, "256").Replace(clean)
	for _, text := range []string{clean, windows, strings.ReplaceAll(clean, "\n", "\r")} {
		file, err := settings.Open(fileWith(t, text))
		if err != nil || !reflect.DeepEqual(file.Settings, want) {
			t.Errorf("%q gave %+v, %v", text, file.Settings, err)
		}
	}
}

func TestAnyChangeSurvivesARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "settings.toml")
	rapid.Check(t, func(t *rapid.T) {
		file, err := settings.Open(path)
		must.Do(t, err)
		option := rapid.SampledFrom(file.Options()).Draw(t, "option")
		must.Do(t, file.Change(option.Name, option.Stepped(rapid.IntRange(-60, 60).Draw(t, "steps"))))
		file.SwitchMod(rapid.SampledFrom([]string{"a", "b]", "it's", "#"}).Draw(t, "mod"), rapid.Bool().Draw(t, "on"))
		file.SwitchMod("kept", true)
		must.Do(t, file.Save())
		again, err := settings.Open(path)
		if err != nil || !reflect.DeepEqual(again.Settings, file.Settings) {
			t.Fatalf("saved %+v, read %+v, %v", file.Settings, again.Settings, err)
		}
	})
}

func TestSavingKeepsCommentsAndOtherGamesChangesButNoOverrides(t *testing.T) {
	path := fileWith(t, "# mine\nShake = 10 # queasy\n")
	first, _ := settings.Open(path)
	second, _ := settings.Open(path)
	must.Do(t, first.Set("sound", "off"))
	must.Do(t, first.Change("shake", "0"))
	must.Do(t, second.Change("bob", "50%"))
	must.Do(t, second.Save())
	must.Do(t, first.Save())
	if got, want := contents(t, path), "# mine\nShake = 0 # queasy\nversion = 1\nbob = 50\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABrokenFileIsReportedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"bob = 5\nshake = = 1\n":     "settings.toml:2: ",
		"\n\nbrightnes = 90\n":       `settings.toml:3: unknown setting "brightnes"; did you mean "brightness"?`,
		"shake = 900\n":              "settings.toml:1: shake can be 0 to 100",
		"\ngraphics = “half”\n":      "settings.toml:2: text needs straight quotes",
		"version = 2\n":              "version 1, not 2",
		"mods = 'arsenal'\n":         "mods is a list",
		"bob = 1\nBob = 2\n":         "bob is set twice",
		strings.Repeat("#\n", 1<<20): "limit of 64 KB",
	} {
		path := fileWith(t, text)
		file, err := settings.Open(path)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
		must.Do(t, file.Change("sound", "off"))
		if err := file.Save(); err == nil || contents(t, path) != text || file.Sound {
			t.Errorf("%.30q: saving gave %v, and sound is %v", text, err, file.Sound)
		}
	}
}

func TestTheManualListsEverySetting(t *testing.T) {
	manual, defaults := contents(t, "../../docs/settings.md"), settings.Defaults()
	for _, option := range defaults.Options() {
		if row := "| `" + option.Name + "` | " + option.Range() + " | " + option.String() + " | " + option.Help + " |"; !strings.Contains(manual, row) {
			t.Errorf("docs/settings.md lacks the row\n%s", row)
		}
	}
}

func TestTwoGamesSavingAtOnceLoseNothing(t *testing.T) {
	path, want := fileWith(t, ""), settings.Defaults()
	var games sync.WaitGroup
	for _, option := range want.Options() {
		value := option.Stepped(-1)
		must.Do(t, option.Set(value))
		file := must.Get(settings.Open(path))
		must.Do(t, file.Change(option.Name, value))
		games.Go(func() {
			if err := file.Save(); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	if got := must.Get(settings.Open(path)).Settings; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSwitchingAModKeepsWhatAnotherGameSwitched(t *testing.T) {
	path := fileWith(t, "mods = ['old', 'stale']\n")
	game, installer := must.Get(settings.Open(path)), must.Get(settings.Open(path))
	installer.SwitchMod("new", true)
	installer.SwitchMod("stale", false)
	must.Do(t, installer.Save())
	game.SwitchMod("arsenal", true)
	game.SwitchMod("old", false)
	must.Do(t, game.Save())
	if got := fmt.Sprint(must.Get(settings.Open(path)).Mods); got != "[new arsenal]" {
		t.Errorf("the mods are %s", got)
	}
}

// FuzzSettings checks that a change to any file is either read back with all else as it was, or refused with the file kept.
func FuzzSettings(f *testing.F) {
	path := filepath.Join(f.TempDir(), "settings.toml")
	f.Add(must.Get(os.ReadFile("testdata/version1.toml")), "Ann")
	f.Add([]byte("\ufeffName = 'Bo \"b' # me\r\n'fov' = 'auto'\r\nmods = [\r\n'a]', # [\r\n]\r\nrecord = false"), `\é "#`)
	f.Fuzz(func(t *testing.T, text []byte, name string) {
		must.Do(t, os.WriteFile(path, text, 0o600))
		file, readErr := settings.Open(path)
		_ = file.Change("name", name) // one that is refused changes nothing
		must.Do(t, file.Change("fov", "75"))
		file.SwitchMod("more", true)
		if err := file.Save(); err != nil {
			if contents(t, path) != string(text) {
				t.Errorf("it said %v, but changed the file", err)
			}
			return
		}
		again, err := settings.Open(path)
		if readErr != nil || err != nil || !reflect.DeepEqual(again.Settings, file.Settings) {
			t.Errorf("read with %v; saved %+v; read %+v with %v", readErr, file.Settings, again.Settings, err)
		}
	})
}
