package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ttyrant/internal/command"
)

// Option is one setting. Its Name is both the word for `set` and the key in the file.
type Option struct {
	Name, Title, Help string
	Value
}

// Value reads and changes a setting.
type Value interface {
	// String returns the value as a menu shows it, which Set accepts.
	fmt.Stringer
	Set(text string) error
	// Stepped returns the text for the value that lies some steps away.
	Stepped(steps int) string
	// Slider returns the step that a number stands at and its last step, or zeros.
	Slider() (at, steps int)
	// Choices lists the words that it can be. A number has none.
	Choices() []string
	// Range describes all that it can be.
	Range() string
	toml() string
}

// Options lists every option of [Settings.Groups].
func (s *Settings) Options() []Option {
	var all []Option
	for _, group := range s.Groups() {
		all = append(all, group.Options...)
	}
	return all
}

// Names lists the options' names.
func (s *Settings) Names() []string {
	var names []string
	for _, option := range s.Options() {
		names = append(names, option.Name)
	}
	return names
}

// Find returns the option with the given name, in any letter case.
func (s *Settings) Find(name string) (Option, error) {
	i, err := command.Choose("setting", name, s.Names())
	if err != nil {
		return Option{}, err
	}
	return s.Options()[i], nil
}

// Set changes a setting by its name. On an error nothing changes.
func (s *Settings) Set(name, text string) error {
	option, err := s.Find(name)
	if err != nil {
		return err
	}
	if err := option.Set(strings.TrimSpace(text)); err != nil {
		return fmt.Errorf("%s %w", option.Name, err)
	}
	return nil
}

func refuse(v Value, text string) error { return fmt.Errorf("can be %s, not %.40q", v.Range(), text) }

type toggle struct{ on *bool }

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (t toggle) String() string          { return onOff(*t.on) }
func (t toggle) Stepped(int) string      { return onOff(!*t.on) }
func (t toggle) Slider() (at, steps int) { return 0, 0 }
func (t toggle) Choices() []string       { return []string{"on", "off"} }
func (t toggle) Range() string           { return "on or off" }
func (t toggle) toml() string            { return strconv.FormatBool(*t.on) }

func (t toggle) Set(text string) error {
	switch strings.ToLower(text) {
	case "on", "true", "yes", "1":
		*t.on = true
	case "off", "false", "no", "0":
		*t.on = false
	default:
		return refuse(t, text)
	}
	return nil
}

type word struct {
	chosen  *string
	choices []string
}

func (w word) String() string          { return *w.chosen }
func (w word) Slider() (at, steps int) { return 0, 0 }
func (w word) Choices() []string       { return w.choices }
func (w word) toml() string            { return strconv.Quote(*w.chosen) }

func (w word) Range() string {
	last := len(w.choices) - 1
	return strings.Join(w.choices[:last], ", ") + " or " + w.choices[last]
}

func (w word) Stepped(steps int) string {
	count := len(w.choices)
	return w.choices[((slices.Index(w.choices, *w.chosen)+steps)%count+count)%count]
}

func (w word) Set(text string) error {
	if !slices.Contains(w.choices, strings.ToLower(text)) {
		return refuse(w, text)
	}
	*w.chosen = strings.ToLower(text)
	return nil
}

type number struct {
	value             *int
	least, most, step int
	unit              string
	// auto allows 0, as one more step after the last.
	auto bool
}

func percent(value *int, least, most, step int) number {
	return number{value, least, most, step, "%", false}
}

func (n number) Choices() []string { return nil }
func (n number) toml() string      { return strconv.Itoa(*n.value) }

func (n number) String() string {
	if n.auto && *n.value == 0 {
		return "auto"
	}
	return strconv.Itoa(*n.value) + n.unit
}

func (n number) Range() string {
	text := fmt.Sprintf("%d to %d", n.least, n.most)
	if n.auto {
		text += ", or auto"
	}
	return text
}

func (n number) Slider() (at, steps int) {
	at, steps = (*n.value-n.least)/n.step, (n.most-n.least)/n.step
	switch {
	case !n.auto:
		return at, steps
	case *n.value == 0:
		return steps + 1, steps + 1
	}
	return at, steps + 1
}

func (n number) Stepped(steps int) string {
	at, last := n.Slider()
	at = min(max(at+steps, 0), last)
	if n.auto && at == last {
		return "auto"
	}
	return strconv.Itoa(n.least + at*n.step)
}

func (n number) Set(text string) error {
	value, err := strconv.Atoi(strings.TrimSuffix(text, n.unit))
	switch {
	case n.auto && (strings.EqualFold(text, "auto") || err == nil && value == 0):
		*n.value = 0
	case err != nil || value < n.least || value > n.most:
		return refuse(n, text)
	default:
		*n.value = value
	}
	return nil
}
