package content_test

import (
	"strings"
	"testing"

	"ttyrant/content"
)

func TestStoryKeysAreChecked(t *testing.T) {
	const level = "[level.l]\nmap = '''\n########\n#X.>.@.#\n########\n'''\n"
	const plain = "legend = { '@' = { send = 'a' } }\n"
	for _, test := range [][2]string{
		{plain + "timers = [{ on_signal = 'a', send = 'b' }, { on_signal = 'b', after = 3, send = 'c' }]\ncheckpoints = ['c']", ""},
		{plain + "messages = [{ music = 'boss' }, { effect = 'crash' }]", ""},
		{plain + "timers = [{ on_signal = 'x', send = 'b' }]", `m.toml:8:11: this waits for the signal "x"`},
		{plain + "checkpoints = ['a', 'x']", `m.toml:8:21: this waits for the signal "x"`},
		{plain + "timers = [{ on_signal = 'a' }]", "needs the key send"},
		{plain + "timers = [" + strings.Repeat("{ send = 'a' },", 257) + "]", "at most 256 timers"},
		{plain + "about = '" + strings.Repeat("é", 71) + "'", "about has 71 characters, but may have at most 70"},
		{plain + "messages = [{ text = 'a', until = 'a', speaker = 'Tyrant' }]", "`until` is for a line of text"},
		{plain + "messages = [" + strings.Repeat("{ text = 'a', until = 'a' },", 33) + "]", "at most 32 messages with `until`"},
		{plain + "messages = [{ on_signal = 'a' }]", "needs `text`, an `effect`, `music` or `full_light`"},
		{plain + "messages = [{ speaker = 'Tyrant' }]", "a speaker needs text"},
		{plain + "messages = [" + strings.Repeat("{ effect = 'crash' },", 33) + "]", "at most 32 broadcasts"},
		{plain + "[campaign.c]\nlevels = ['l']\nsecret_levels = ['range']", `has a symbol with exit_to = "range"`},
		{plain + "[campaign.c]\nlevels = ['l']\nsecret_levels = ['l']", "a secret level has no number"},
		{"legend = { '@' = { log = 'Hello.' } }", "only a `wall` or a `prop`"},
		{"legend = { '@' = { exit_to = 'rang' } }", `unknown level "rang"; did you mean "range"?`},
	} {
		var got string
		if pack, err := content.Compile(content.Base(), content.FromText("m", level+test[0])); err != nil {
			got = err.Error()
		} else if len(pack.Warnings) > 0 {
			got = pack.Warnings.Error()
		}
		if !strings.Contains(got, test[1]) || test[1] == "" && got != "" {
			t.Errorf("%.90s\ngot %q, want %q", test[0], got, test[1])
		}
	}
}
