package settings

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"ttyrant/internal/command"
	"ttyrant/internal/tomltree"
	"ttyrant/internal/userfile"
)

// Version is that of the file's format.
const Version = 1

const maxFileSize = 64 << 10

// File is the settings and the file that keeps them. Only what went through
// [File.Change] is ever written, so a flag that overrides a setting is not kept.
type File struct {
	Settings
	path string
	// unsaved holds the TOML of each changed key.
	unsaved map[string]string
	// switched holds the unsaved changes to the list of mods, which another game may be changing too.
	switched []modSwitch
}

type modSwitch struct {
	name string
	on   bool
}

func (s modSwitch) appliedTo(mods []string) []string {
	mods = slices.DeleteFunc(slices.Clone(mods), func(name string) bool { return name == s.name })
	if s.on {
		return append(mods, s.name)
	}
	return mods
}

// Open reads the settings at path. A missing file gives the defaults. With a
// broken one the error says what is wrong, and what could be read applies.
func Open(path string) (*File, error) { return OpenOver(Defaults(), path) }

// OpenOver is [Open] with other defaults. Without a path, the File keeps nothing.
func OpenOver(defaults Settings, path string) (*File, error) {
	f := &File{Settings: defaults, path: path, unsaved: map[string]string{}}
	if path == "" {
		return f, nil
	}
	text, err := userfile.ReadConfig(path, maxFileSize)
	if err != nil {
		return f, err
	}
	return f, f.parse(text, &f.Settings)
}

// InMemory returns the defaults, as a File that keeps nothing.
func InMemory() *File { return &File{Settings: Defaults(), unsaved: map[string]string{}} }

// Change sets a setting, to be kept by the next Save.
func (f *File) Change(name, text string) error {
	if err := f.Set(name, text); err != nil {
		return err
	}
	option, err := f.Find(name)
	f.unsaved[option.Name] = option.toml()
	return err
}

// SwitchMod puts a mod at the end of the list or takes it off, to be kept by the next Save.
func (f *File) SwitchMod(name string, on bool) {
	change := modSwitch{name, on}
	f.Mods = change.appliedTo(f.Mods)
	f.switched = append(f.switched, change)
}

// Save writes the changes into the file as it is now, so that comments and the
// changes of another running game stay. A broken file is left alone.
func (f *File) Save() error {
	if len(f.unsaved)+len(f.switched) == 0 || f.path == "" {
		return nil
	}
	if err := userfile.EditConfig(f.path, maxFileSize, f.withChanges); err != nil {
		return fmt.Errorf("settings not saved: %w", err)
	}
	clear(f.unsaved)
	f.switched = nil
	return nil
}

func (f *File) withChanges(text string) (string, error) {
	stored := Defaults()
	if err := f.parse(text, &stored); err != nil {
		return "", err
	}
	if len(f.switched) > 0 {
		for _, change := range f.switched {
			stored.Mods = change.appliedTo(stored.Mods)
		}
		line, err := toml.Marshal(map[string][]string{"mods": stored.Mods})
		if err != nil {
			return "", err
		}
		f.unsaved["mods"] = strings.TrimSpace(strings.TrimPrefix(string(line), "mods ="))
	}
	text = withValue(text, "version", fmt.Sprint(Version))
	for _, key := range slices.Sorted(maps.Keys(f.unsaved)) {
		text = withValue(text, key, f.unsaved[key])
	}
	if err := f.parse(text, new(Defaults())); err != nil {
		return "", fmt.Errorf("the change does not fit the way that the file is written: %w", err)
	}
	return text, nil
}

// assignment matches a key's line up to the end of its value, which is group 1.
func assignment(key string) *regexp.Regexp {
	return regexp.MustCompile(`(?im)^[ \t]*["']?` + regexp.QuoteMeta(key) +
		`["']?[ \t]*=[ \t]*(\[(?:"[^"]*"|'[^']*'|#.*|[^\]])*\]|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[^#\s]+)`)
}

func withValue(text, key, value string) string {
	if at := assignment(key).FindStringSubmatchIndex(text); at != nil {
		return text[:at[2]] + value + text[at[3]:]
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text + key + " = " + value + "\n"
}

func (f *File) parse(text string, into *Settings) error {
	var values map[string]any
	if err := toml.Unmarshal([]byte(text), &values); err != nil {
		// The parser of mods knows the slips that people make, and names them.
		if _, mistakes := tomltree.Parse(&tomltree.File{Text: text}); len(mistakes) > 0 {
			line, _ := mistakes[0].At.Position()
			return fmt.Errorf("%s:%d: %s", f.path, line, mistakes[0].Message)
		}
		return fmt.Errorf("%s: %s", f.path, strings.TrimPrefix(err.Error(), "toml: "))
	}
	var problems []error
	seen := map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		name := strings.ToLower(key)
		err := into.setFromFile(name, values[key])
		if seen[name] {
			err = fmt.Errorf("%s is set twice", name)
		}
		seen[name] = true
		if err == nil || len(problems) == command.MostProblems {
			continue
		}
		place := f.path
		if at := assignment(key).FindStringIndex(text); at != nil {
			place = fmt.Sprintf("%s:%d", place, 1+strings.Count(text[:at[0]], "\n"))
		}
		problems = append(problems, fmt.Errorf("%s: %w", place, err))
	}
	return errors.Join(problems...)
}

func (s *Settings) setFromFile(name string, value any) error {
	switch name {
	case "version":
		if fmt.Sprint(value) != fmt.Sprint(Version) {
			return fmt.Errorf("this game reads settings of version %d, not %#v", Version, value)
		}
		return nil
	case "mods":
		list, ok := value.([]any)
		for _, entry := range list {
			if mod, isText := entry.(string); isText {
				s.Mods = append(s.Mods, mod)
			} else {
				ok = false
			}
		}
		if !ok {
			return errors.New(`mods is a list of names, such as ["arsenal"]`)
		}
		return nil
	}
	return s.Set(name, fmt.Sprint(value))
}
