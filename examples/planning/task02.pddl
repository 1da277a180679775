(define (problem task02) (:domain yard)
  (:objects a b c - crate p1 p2 p3 - place)
  (:init (idle) (on c p2) (on b p3) (on a b) (free p1) (free c) (free a))
  (:goal (and (on a p1) (on c a) (on b p2))))
