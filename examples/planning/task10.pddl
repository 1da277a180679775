(define (problem task10) (:domain yard)
  (:objects a b c d e f - crate p1 p2 p3 - place)
  (:init (idle) (on b p1) (on c b) (on a c) (on e p2) (on f p3) (on d f) (free a) (free e) (free d))
  (:goal (and (on e p1) (on a e) (on c p2) (on d c) (on b d) (on f b))))
