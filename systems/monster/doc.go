// Package monster is the phase in which monsters decide, and the ways in which new ones come to be.
package monster
