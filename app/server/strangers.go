package server

import (
	"fmt"
	"net/netip"
	"slices"
	"time"

	"ttyrant/app/host"
)

// newKeyTime is how long a key whose files are kept counts against the site that brought it.
const newKeyTime = 30 * 24 * time.Hour

// siteOf returns the network that one stranger may have to themselves: an IPv4 address, or an IPv6 /48.
func siteOf(network netip.Prefix) netip.Prefix {
	return netip.PrefixFrom(network.Addr(), min(network.Bits(), 48)).Masked()
}

// claim is a seat or a folder that counts against a site until some time.
type claim struct {
	site netip.Prefix
	// name is the visitor's id, or the folder's path.
	name  string
	until time.Time
}

// claims are in the order in which they were made.
type claims []claim

func (all claims) current() claims {
	now := time.Now()
	return slices.DeleteFunc(all, func(c claim) bool { return now.After(c.until) })
}

func (all claims) count(site netip.Prefix) (count int) {
	for _, c := range all {
		if c.site == site {
			count++
		}
	}
	return count
}

// claimSeat keeps one site from filling a game, with its players or with the seats that wait for them. s.mu is held.
func (s *Server) claimSeat(v *visit) error {
	s.heldSeats = s.heldSeats.current()
	// One who comes back takes up the seat that was held.
	if own := slices.IndexFunc(s.heldSeats, func(c claim) bool { return c.site == v.site && c.name == v.id }); own >= 0 {
		s.heldSeats = slices.Delete(s.heldSeats, own, own+1)
	}
	seats := s.heldSeats.count(v.site)
	for _, other := range s.visits {
		if other.site == v.site {
			seats++
		}
	}
	if s.config.Admission.anybody && seats >= s.limits.SeatsPerSite {
		return fmt.Errorf("your address has %d players here, or had in the last %v minutes", seats, host.HoldTime.Minutes())
	}
	return nil
}

// holdSeat counts a visit that has ended for as long as a game may hold its seat. s.mu is held.
func (s *Server) holdSeat(v *visit) {
	s.heldSeats = append(s.heldSeats, claim{v.site, v.id, time.Now().Add(host.HoldTime)})
}

// claimFolder reports whether a site may start one more folder, given those that exist. s.mu is held.
func (s *Server) claimFolder(site netip.Prefix, folder string, existing map[string]bool) bool {
	// A visitor who has left without saving anything has used up nothing.
	s.newFolders = slices.DeleteFunc(s.newFolders.current(), func(c claim) bool {
		return !existing[c.name] && !s.usesFolder(c.name)
	})
	if s.config.Admission.anybody && s.newFolders.count(site) >= s.limits.NewKeysPerSite {
		return false
	}
	s.newFolders = append(s.newFolders, claim{site, folder, time.Now().Add(newKeyTime)})
	return true
}
