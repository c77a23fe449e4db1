package settings

import "ttyrant/internal/command"

// Command returns `set`, which shows these settings, and alters one through change.
func (s *Settings) Command(change func(name, value string) error) command.Command {
	run := func(call command.Call) error {
		if len(call.Args) == 2 {
			return change(call.Args[0], call.Args[1])
		}
		return s.show(call)
	}
	return command.Command{Name: "set", Usage: "[NAME] [VALUE]", Help: "change a setting, or show one or all", Startup: true, Run: run, Complete: s.complete}
}

func (s *Settings) show(call command.Call) error {
	options := s.Options()
	if len(call.Args) > 0 {
		option, err := s.Find(call.Args[0])
		if err != nil {
			return err
		}
		options = []Option{option}
	}
	for _, option := range options {
		call.Printf("%-15s %-9s %s", option.Name, option, option.Range())
	}
	return nil
}

func (s *Settings) complete(before []string) []string {
	if len(before) == 0 {
		return s.Names()
	}
	if option, err := s.Find(before[0]); err == nil {
		return option.Choices()
	}
	return nil
}
