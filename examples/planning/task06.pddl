(define (problem task06) (:domain yard)
  (:objects a b c d - crate p1 p2 p3 - place)
  (:init (idle) (on a p1) (on c p2) (on d p3) (on b d) (free a) (free c) (free b))
  (:goal (and (on d p2) (on c d) (on b p3) (on a b))))
