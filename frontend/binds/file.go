package binds

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ttyrant/internal/command"
	"ttyrant/internal/userfile"
)

const (
	configVersion = "1"
	maxConfigSize = 256 << 10
	// The game changes no line above this one, except to restore the defaults.
	gameSection = "# Binds made in the game follow."
)

var errVersion = errors.New("this ttyrant reads only version " + configVersion + " of binds.cfg")

func tooLarge(source string) error {
	return fmt.Errorf("%s: binds may take %d KB at most", source, maxConfigSize>>10)
}

// readConfig passes each statement to run, and gathers the first errors. It stops at a version that it does not know.
func readConfig(source string, firstLine int, lines []string, run func(command.Statement) error) error {
	var problems []error
	note := func(err error) {
		if err != nil && len(problems) < command.MostProblems {
			problems = append(problems, err)
		}
	}
	for i, line := range lines {
		statements, _, err := command.ParseLine(source, firstLine+i, line)
		note(err)
		for _, s := range statements {
			switch {
			case s.Words[0] != "version":
				note(run(s))
			case len(s.Words) != 2 || strings.Trim(s.Words[1], "0123456789") != "":
				note(s.Blame(errors.New("usage: version NUMBER")))
			case s.Words[1] != configVersion:
				return errors.Join(append(problems, s.Blame(errVersion))...)
			}
		}
	}
	return errors.Join(problems...)
}

// userFile is the user's binds.cfg. Its lines are the truth, and the binds are
// read from them, so what is saved is always what is in force.
type userFile struct {
	path string // empty while nothing is to be saved
	text string
	// unsaved holds the edits that the file lacks, as it could not be written.
	unsaved []edit
	binds   []*bind
	// masks is those that the file sets, with which each game starts.
	masks masks
}

// edit is a change to the lines of the user's file.
type edit func(lines []string) []string

func splitLines(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

// LoadUser runs the user's binds.cfg, if there is one, and makes it the file
// that changes are saved to. The error lists the bad lines, and the others apply.
func (m *Map) LoadUser(path string) error {
	text, err := userfile.ReadConfig(path, maxConfigSize)
	m.user = userFile{path: path, text: text}
	if err != nil {
		return err
	}
	return m.readUserBinds(func(s command.Statement) error {
		err := m.table.RunAtStartup(s)
		if err == nil && s.Words[0] == "mask" {
			m.user.masks = m.user.masks.with(maskOf(s.Words[1:]))
		}
		return err
	})
}

// readUserBinds takes the binds from the user's lines, and gives all other statements to run.
func (m *Map) readUserBinds(run func(command.Statement) error) error {
	m.user.binds = nil
	defer m.rebuild()
	return readConfig(m.user.path, 1, splitLines(m.user.text), func(s command.Statement) error {
		if !isBinding(s) {
			return run(s)
		}
		b, err := checkedBind(s, m.table.Check)
		if err == nil {
			b.user = true
			m.user.binds = append(m.user.binds, b)
		}
		return s.Blame(err)
	})
}

func isBinding(s command.Statement) bool { return s.Words[0] == "bind" || s.Words[0] == "unbind" }

// edit changes the user's lines, and saves them. It starts from the file as it
// is now, which an editor or another game may have changed.
func (m *Map) edit(change edit) error {
	if m.user.path == "" {
		return m.apply(m.user.text, change)
	}
	edits := append(slices.Clone(m.user.unsaved), change)
	applied := false
	err := userfile.EditConfig(m.user.path, maxConfigSize, func(text string) (string, error) {
		err := m.apply(text, edits...)
		applied = err == nil
		return m.user.text, err
	})
	switch {
	case err == nil:
		m.user.unsaved = nil
		return nil
	case applied:
		m.user.unsaved = edits
		return fmt.Errorf("the binds were not saved: %w", err)
	}
	return fmt.Errorf("the binds were not changed: %w", err)
}

// apply puts in force what some edits make of a file's text.
func (m *Map) apply(text string, edits ...edit) error {
	skip := func(command.Statement) error { return nil }
	lines := splitLines(cmp.Or(text, "version "+configVersion))
	if err := readConfig(m.user.path, 1, lines, skip); errors.Is(err, errVersion) {
		return err
	}
	for _, change := range edits {
		lines = change(lines)
	}
	text = strings.Join(lines, "\n") + "\n"
	if len(text) > maxConfigSize {
		return tooLarge("binds.cfg")
	}
	m.user.text = text
	_ = m.readUserBinds(skip) // LoadUser has reported the bad lines
	return nil
}

// record appends binds to the game's section of the file, and drops the lines there that they overrule.
func (m *Map) record(changes ...*bind) error {
	return m.edit(func(lines []string) []string {
		if !slices.Contains(lines, gameSection) {
			lines = append(lines, "", gameSection)
		}
		start := slices.Index(lines, gameSection) + 1
		section := slices.Clone(lines[start:])
		for _, change := range changes {
			section = append(slices.DeleteFunc(section, change.overrules), change.String())
		}
		return append(lines[:start], section...)
	})
}

// overrules reports whether line is as the game writes it, and has no effect once b follows it.
func (b *bind) overrules(line string) bool {
	statements, _, _ := command.ParseLine("", 0, line)
	if len(statements) != 1 || !isBinding(statements[0]) {
		return false
	}
	old, err := parseBind(statements[0])
	if err != nil || old.String() != line {
		return false
	}
	if b.statements == nil {
		return b.covers(old.place)
	}
	return b.equal(old.place) && (old.statements != nil || old.trigger.Physical)
}

// RestoreDefaults turns the user's binds into comments. Those under a mask
// other than "mode" are not the menu's, and stay.
func (m *Map) RestoreDefaults() error {
	ofMenu := func(s command.Statement) bool {
		if !isBinding(s) {
			return false
		}
		b, err := parseBind(s)
		return err == nil && !slices.ContainsFunc(b.filters, func(f filter) bool { return f.name != modeMask })
	}
	return m.edit(func(lines []string) (restored []string) {
		for _, line := range lines {
			statements, _, _ := command.ParseLine("", 0, line)
			if !slices.ContainsFunc(statements, ofMenu) {
				restored = append(restored, line)
				continue
			}
			restored = append(restored, "# "+line)
			for _, kept := range slices.DeleteFunc(statements, ofMenu) {
				restored = append(restored, kept.String())
			}
		}
		return restored
	})
}
