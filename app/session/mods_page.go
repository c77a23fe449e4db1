package session

import (
	"slices"

	"ttyrant/app/host"
	"ttyrant/content"
	"ttyrant/frontend/ui"
)

// modsPage is the menu that switches mods on and off.
type modsPage struct {
	host    *host.Host
	prefs   *prefs
	menus   *menus
	notices *notices
	// changed is called once the host has other content.
	changed func()
}

func (m *modsPage) open() {
	listings, flagged := content.Available(), m.host.FlaggedMods()
	for _, name := range m.prefs.Mods {
		if slices.ContainsFunc(listings, func(l content.Listing) bool { return namesMod(name, l.Mod) }) {
			continue
		}
		stray := content.Listing{Mod: content.Mod{Name: name}, About: "It is not in the mods folder."}
		if _, err := content.Locate(name); err != nil {
			stray.About = err.Error()
		}
		listings = append(listings, stray)
	}
	m.menus.open(func() page {
		p := page{Title: "Mods", Width: 64, Text: "Your own mods go in\n" + content.ModsDir()}
		for _, listing := range listings {
			item := ui.Item{Label: listing.Name, Value: "off", Faint: true, Help: listing.About, Adjust: func(int) { m.toggle(listing.Mod) }}
			if slices.ContainsFunc(m.prefs.Mods, func(name string) bool { return namesMod(name, listing.Mod) }) {
				item.Value, item.Faint = "on", false
			}
			if slices.Contains(flagged, listing.Source) {
				item.Value, item.Faint, item.Adjust = "on, by --mod", false, nil
			}
			p.Items = append(p.Items, item)
		}
		p.Items = append(p.Items, m.menus.backItem())
		return p
	})
}

// namesMod reports whether a name in the settings stands for a mod of the menu.
func namesMod(name string, mod content.Mod) bool {
	source, err := content.Locate(name)
	return name == mod.Name || err == nil && source == mod.Source
}

func (m *modsPage) toggle(mod content.Mod) {
	chosen := slices.DeleteFunc(slices.Clone(m.prefs.Mods), func(name string) bool { return namesMod(name, mod) })
	adding := len(chosen) == len(m.prefs.Mods)
	if adding {
		chosen = append(chosen, mod.Name)
	}
	err := m.host.LoadContent(chosen)
	m.notices.report(err, "")
	if err != nil && adding {
		return
	}
	for _, name := range m.prefs.Mods {
		if namesMod(name, mod) {
			m.prefs.switchMod(name, false)
		}
	}
	if adding {
		m.prefs.switchMod(mod.Name, true)
	}
	if err == nil {
		m.changed()
	}
}
